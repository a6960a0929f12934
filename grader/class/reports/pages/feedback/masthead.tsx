// The top of a student's page: whose it is, and their score.
import type { ReactNode } from "react";

interface Props {
  title: string;
  student: { id: string; name?: string; section?: string };
  /** The score. */
  children: ReactNode;
}

export function Masthead({ title, student: { id, name = id, section }, children }: Props): ReactNode {
  const details = [name !== id && id, section !== undefined && `Section ${section}`].filter(Boolean);
  return (
    <header className="masthead">
      <div>
        <p className="quiet">{title}</p>
        <h1>
          <bdi>{name}</bdi>
        </h1>
        {details.length > 0 && (
          <p className="quiet">
            <bdi>{details.join(" · ")}</bdi>
          </p>
        )}
      </div>
      <p className="score">{children}</p>
    </header>
  );
}
