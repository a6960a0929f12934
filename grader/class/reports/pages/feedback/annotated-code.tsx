// A student's files, with what the checks found and what markers wrote under each line.
import type { ReactNode } from "react";
import type { SourceFile } from "../../../../model/file-types.js";
import { CommentNote } from "../../../../ui/comment-note.js";
import { FindingNotes } from "../../../../ui/finding-notes.js";
import { byLine, lineAnchor, type LinkedFinding } from "../../../../ui/findings.js";
import { Listing } from "../../../../ui/listing.js";
import type { Annotation } from "../../../policy/student-result.js";

interface Props {
  files: SourceFile[];
  findings: LinkedFinding[];
  annotations?: Annotation[];
}

export function AnnotatedCode({ files, findings, annotations = [] }: Props): ReactNode {
  return files.map((file, fileIndex) => {
    const [found, written] = [byLine(findings, file.path), byLine(annotations, file.path)];
    const hasNotes = (line: number): boolean => found.has(line) || written.has(line);
    return (
      <Listing
        key={file.path}
        file={file}
        // A first step that names only a file links to its first line.
        propsOf={(line) => ({
          id: hasNotes(line) || line === 1 ? lineAnchor(fileIndex, line) : undefined,
          className: found.has(line) ? "marked" : written.has(line) ? "commented" : undefined,
        })}
        notesOn={(line) =>
          hasNotes(line) && (
            <>
              <FindingNotes findings={found.get(line)} linked />
              {written.get(line)?.map(({ text, points }, index) => (
                <CommentNote key={index} text={text} points={points} />
              ))}
            </>
          )
        }
      />
    );
  });
}
