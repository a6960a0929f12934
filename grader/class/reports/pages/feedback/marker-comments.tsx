// All that markers wrote, with a link to each line that they wrote on.
import type { ReactNode } from "react";
import type { SourceFile } from "../../../../model/file-types.js";
import { PlaceLink } from "../../../../ui/place-link.js";
import { signed } from "../../../../util/text/signed.js";
import type { StudentResult } from "../../../policy/student-result.js";

export function MarkerComments({ result, files }: { result: StudentResult; files: SourceFile[] }): ReactNode {
  const { comments = [], annotations = [] } = result;
  if (comments.length + annotations.length === 0) return null;
  return (
    <>
      <h2>From your marker</h2>
      <ul className="card from-marker">
        {comments.map((text, index) => (
          <li key={`comment-${index}`}>
            <blockquote dir="auto">{text}</blockquote>
          </li>
        ))}
        {annotations.map(({ text, points, file, line, code }, index) => (
          <li key={index}>
            <blockquote dir="auto">{text}</blockquote>
            <PlaceLink place={{ file, line }} files={files} />
            {Boolean(points) && <span className={points! < 0 ? "points loss" : "points"}>{signed(points!)}</span>}
            {line === undefined && code !== undefined && (
              <p className="quiet">
                On a line that has since changed: <code>{code.trim()}</code>
              </p>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
