// The frame of a page for staff: its heading, and links to its sections that stay in sight.
import type { ReactNode } from "react";

interface Props {
  kind: string;
  title: string;
  /** Goes opposite the heading. */
  size: string;
  /** Each section's label, by its id. */
  sections: Record<string, string>;
  children: ReactNode;
}

export function StaffPage({ kind, title, size, sections, children }: Props): ReactNode {
  return (
    <main className="staff-page">
      <header className="masthead">
        <div>
          <p className="quiet">{kind}, for staff only</p>
          <h1>{title}</h1>
        </div>
        <p className="quiet">{size}</p>
      </header>
      <nav aria-label="On this page">
        {Object.entries(sections).map(([id, label]) => (
          <a key={id} href={`#${id}`}>
            {label}
          </a>
        ))}
      </nav>
      <noscript>
        <p>Unfolding, sorting and searching need JavaScript. Each student also has a page that needs none.</p>
      </noscript>
      {children}
    </main>
  );
}
