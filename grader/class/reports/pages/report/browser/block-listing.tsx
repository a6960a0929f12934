// A file of a similar pair, with the lines of its blocks marked.
import type { ReactNode } from "react";
import type { SourceFile } from "../../../../../model/file-types.js";
import { Listing } from "../../../../../ui/listing.js";
import type { Span } from "../../../similarity/similar-pairs.js";

interface Props {
  file: SourceFile;
  owner: ReactNode;
  /** This program's side of each block. */
  spans: Span[];
  /** The one block to show. Without it, the whole file is shown and each block has its number. */
  only?: number;
}

/** Enough to show a comment above the block, which a copier often leaves as it was. */
const LINES_AROUND = 2;

export function BlockListing({ file, owner, spans, only }: Props): ReactNode {
  const span = only === undefined ? undefined : spans[only];
  const marked = (span ? [span] : spans).filter(({ path }) => path === file.path);
  return (
    <Listing
      file={file}
      caption={
        <>
          {owner} · <bdi>{file.path}</bdi>
        </>
      }
      from={span && span.first - LINES_AROUND}
      to={span && span.last + LINES_AROUND}
      propsOf={(line) => {
        const starting = span ? [] : marked.filter(({ first }) => first === line);
        const label = starting.map((each) => `Block ${spans.indexOf(each) + 1}`).join(", ");
        const isMarked = marked.some(({ first, last }) => first <= line && line <= last);
        return isMarked ? { className: "marked", "data-block": label || undefined } : undefined;
      }}
    />
  );
}
