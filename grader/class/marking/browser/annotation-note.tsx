// A rubric item or a comment, where the marker put it.
import type { ReactNode } from "react";
import { CommentNote } from "../../../ui/comment-note.js";
import type { PricedAnnotation } from "../../policy/marks/log/hand-marks.js";

interface Props {
  annotation: PricedAnnotation;
  /** It is shown above the code. If it was put on a line, the work no longer has that line. */
  isOffItsLine: boolean;
  onEdit(): void;
  onRemove(): void;
}

export function AnnotationNote({ annotation, isOffItsLine, onEdit, onRemove }: Props): ReactNode {
  const { action, text, points, isStale } = annotation;
  return (
    <CommentNote text={text} points={points} author={action.by}>
      {isStale && <span className="tag warning">on earlier work</span>}
      {action.item === undefined && (
        <button className="plain" onClick={onEdit}>
          Edit
        </button>
      )}
      <button className="plain" onClick={onRemove} onMouseDown={(event) => event.preventDefault()}>
        Remove
      </button>
      {isOffItsLine && action.line !== undefined && (
        <span className="old-line quiet">
          Was on line {action.line}: <code>{action.code?.trim()}</code>
        </span>
      )}
    </CommentNote>
  );
}
