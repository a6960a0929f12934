// A file with its lines numbered, and whatever there is to say under some of them.
import { useMemo, type ComponentProps, type ReactNode } from "react";
import type { SourceFile } from "../model/file-types.js";
import { counted } from "../util/text/counted.js";
import { CodeLine } from "./code-line.js";
import { highlightedLines } from "./highlight.js";

interface Props {
  file: SourceFile;
  /** What goes under a line. Lines count from 1. */
  notesOn?(line: number): ReactNode;
  /** Attributes of a line's element, such as its id, its class or a handler. The class `marked` highlights it. */
  propsOf?(line: number): ComponentProps<"li"> | undefined;
}

export const MOST_LINES_LISTED = 3000;

export function Listing({ file: { path, text }, notesOn, propsOf }: Props): ReactNode {
  const lines = useMemo(() => highlightedLines({ path, text }), [path, text]);
  const leftOut = lines.length - MOST_LINES_LISTED;
  return (
    <figure className="listing">
      <figcaption>
        <bdi>{path}</bdi>
      </figcaption>
      <ol translate="no">
        {lines.slice(0, MOST_LINES_LISTED).map((tokens, index) => (
          <li key={index} {...propsOf?.(index + 1)}>
            <CodeLine tokens={tokens} />
            {notesOn?.(index + 1)}
          </li>
        ))}
      </ol>
      {leftOut > 0 && <p className="quiet">… and {counted(leftOut, "more line")}.</p>}
    </figure>
  );
}
