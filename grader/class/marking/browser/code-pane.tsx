// The files, with findings and marks under their lines. The cursor's line has the focus, so a screen reader reads it.
import { useLayoutEffect, useRef, type HTMLAttributes, type ReactNode } from "react";
import type { SourceFile } from "../../../model/file-types.js";
import { FindingNotes } from "../../../ui/finding-notes.js";
import type { LinkedFinding } from "../../../ui/findings.js";
import { Listing } from "../../../ui/listing.js";
import type { Place } from "../../policy/marks/log/place-annotation.js";

/** Lines are known by their index among those of all the files. 0 is the whole submission. */
interface Props {
  files: SourceFile[];
  cursor: number;
  hasFocus: boolean;
  indexOf(place: Place): number;
  findingsAt: Map<number, LinkedFinding[]>;
  marksAt(index: number): ReactNode;
  onMove(index: number): void;
}

export function CodePane({ files, cursor, hasFocus, indexOf, findingsAt, marksAt, onMove }: Props): ReactNode {
  const pane = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const line = pane.current!.querySelector<HTMLElement>(".cursor");
    if (hasFocus) line?.focus({ preventScroll: true });
    line?.scrollIntoView({ block: "nearest" });
  }, [cursor, hasFocus]);

  const propsAt = (index: number): HTMLAttributes<HTMLElement> => ({
    className: [index === 0 && "whole-work", findingsAt.has(index) && "marked", index === cursor && "cursor"]
      .filter(Boolean)
      .join(" "),
    tabIndex: index === cursor ? 0 : undefined,
    onClick: () => onMove(index),
  });
  return (
    <section className="code-pane" aria-label="Code" ref={pane}>
      <div {...propsAt(0)}>
        <div className="heading quiet">
          The whole submission
          <span className="roomy">
            <kbd>↓</kbd> line <kbd>]</kbd> function <kbd>f</kbd> failed check
          </span>
        </div>
        {marksAt(0)}
      </div>
      {files.map((file) => (
        <Listing
          key={file.path}
          file={file}
          propsOf={(line) => propsAt(indexOf({ file: file.path, line }))}
          notesOn={(line) => {
            const index = indexOf({ file: file.path, line });
            return (
              <>
                {findingsAt.has(index) && <FindingNotes findings={findingsAt.get(index)} />}
                {marksAt(index)}
              </>
            );
          }}
        />
      ))}
    </section>
  );
}
