// What a marker wrote on a line, to go under it.
import type { ReactNode } from "react";
import { signed } from "../util/text/signed.js";

interface Props {
  text: string;
  /** What it adds to the score. A deduction is negative. */
  points?: number;
  author?: string;
  /** Controls, at the end of the note. */
  children?: ReactNode;
}

export function CommentNote({ text, points, author = "Your marker", children }: Props): ReactNode {
  return (
    <div className="marker-note">
      <b>{author}</b>
      <span dir="auto">{text}</span>
      {Boolean(points) && <span className="points">{signed(points!)}</span>}
      {children}
    </div>
  );
}
