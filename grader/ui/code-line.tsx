// One line of code, in colour.
import type { ReactNode } from "react";
import type { Token } from "./highlight.js";

export function CodeLine({ tokens }: { tokens: Token[] }): ReactNode {
  return tokens.map(({ text, kind }, index) =>
    kind === undefined ? (
      text
    ) : (
      <span key={index} className={kind}>
        {text}
      </span>
    ),
  );
}
