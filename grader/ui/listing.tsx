// A file with its lines numbered, and whatever there is to say under some of them.
import { useMemo, type ComponentProps, type ReactNode } from "react";
import type { SourceFile } from "../model/file-types.js";
import { counted } from "../util/text/counted.js";
import { CodeLine } from "./code-line.js";
import { highlightedLines } from "./highlight.js";

interface Props {
  file: SourceFile;
  /** The file's path, unless this is given. */
  caption?: ReactNode;
  /** The first and last lines of an excerpt. */
  from?: number;
  to?: number;
  /** What goes under a line. Lines count from 1. */
  notesOn?(line: number): ReactNode;
  /** Attributes of a line's element, such as its id, its class or a handler. The class `marked` highlights it. */
  propsOf?(line: number): ComponentProps<"li"> | undefined;
}

export const MOST_LINES_LISTED = 3000;

export function Listing({ file: { path, text }, caption, from = 1, to, notesOn, propsOf }: Props): ReactNode {
  const lines = useMemo(() => highlightedLines({ path, text }), [path, text]);
  const first = Math.max(1, from);
  const wanted = lines.slice(first - 1, to);
  const leftOut = wanted.length - MOST_LINES_LISTED;
  return (
    <figure className="listing">
      <figcaption>{caption ?? <bdi>{path}</bdi>}</figcaption>
      <ol translate="no" start={first}>
        {wanted.slice(0, MOST_LINES_LISTED).map((tokens, index) => (
          <li key={index} {...propsOf?.(first + index)}>
            <CodeLine tokens={tokens} />
            {notesOn?.(first + index)}
          </li>
        ))}
      </ol>
      {leftOut > 0 && <p className="quiet">… and {counted(leftOut, "more line")}.</p>}
    </figure>
  );
}
