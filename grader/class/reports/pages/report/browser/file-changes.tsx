// The lines that differ between two versions of a file, with a few around each.
import { structuredPatch } from "diff";
import { useMemo, type ReactNode } from "react";
import type { SourceFile } from "../../../../../model/file-types.js";
import { MOST_LINES_LISTED } from "../../../../../ui/listing.js";

const LOOKS: Record<string, string> = { "+": "added", "-": "removed" };

/** A file that was added has no `before`, and one that was removed no `after`. */
export function FileChanges({ before, after }: { before?: SourceFile; after?: SourceFile }): ReactNode {
  const patch = useMemo(() => {
    const [old, now] = [before, after].map((file) => file?.text.replace(/\n?$/, "\n") ?? "");
    return structuredPatch("", "", old, now, "", "", { context: 2, maxEditLength: MOST_LINES_LISTED });
  }, [before, after]);
  return (
    <figure className="listing changes">
      <figcaption>
        <bdi>{[...new Set([before?.path ?? "(new)", after?.path ?? "(removed)"])].join(" → ")}</bdi>
      </figcaption>
      {patch === undefined && <p className="quiet">Too many lines differ to list them.</p>}
      {patch?.hunks.length === 0 && <p className="quiet">No line changed.</p>}
      {patch?.hunks.map(({ newStart, lines }) => (
        <ol key={newStart} start={newStart} translate="no">
          {lines.map((line, index) => (
            <li key={index} className={LOOKS[line[0]]}>
              {`${line[0]} ${line.slice(1)}`}
            </li>
          ))}
        </ol>
      ))}
    </figure>
  );
}
