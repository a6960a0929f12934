// The browser's own modal dialog, which holds the focus, closes on Esc, and gives the focus back.
import { useEffect, useId, useRef, type ReactNode } from "react";

interface Props {
  title: string;
  onClose(): void;
  children: ReactNode;
}

export function Dialog({ title, onClose, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => dialog.current!.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={onClose}>
      <h2 id={id}>{title}</h2>
      {children}
      <button className="close" aria-label="Close" onClick={() => dialog.current!.close()}>
        ✕
      </button>
    </dialog>
  );
}
