// A list of sentences, or nothing if there are none.
import type { ReactNode } from "react";

export function Bullets({ items }: { items: string[] }): ReactNode {
  return (
    items.length > 0 && (
      <ul>
        {items.map((item, index) => (
          <li key={index}>{item}</li>
        ))}
      </ul>
    )
  );
}
