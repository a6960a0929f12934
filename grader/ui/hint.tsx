// What to do about a failure.
import type { ReactNode } from "react";

export function Hint({ text }: { text?: string }): ReactNode {
  return (
    text !== undefined && (
      <p className="hint">
        <b>Hint:</b> {text}
      </p>
    )
  );
}
