// A part that folds, and stays as it was left when the page is loaded again.
import type { ReactNode } from "react";
import { useToggle } from "./use-toggle.js";

interface Props {
  id: string;
  summary: ReactNode;
  className?: string;
  startsOpen?: boolean;
  /** For what may be long: it is drawn only while it is open. */
  lazy?: boolean;
  children: ReactNode;
}

export function Disclosure({ id, summary, className, startsOpen = false, lazy, children }: Props): ReactNode {
  const [isToggled, toggle] = useToggle(id);
  const isOpen = startsOpen !== isToggled;
  return (
    <details id={id} className={className} open={isOpen}>
      <summary
        onClick={(event) => {
          event.preventDefault();
          toggle();
        }}
      >
        {summary}
      </summary>
      {(isOpen || !lazy) && children}
    </details>
  );
}
