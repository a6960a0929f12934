// How far the marking of a submission has come.
import type { ReactNode } from "react";
import type { Status } from "../overview.js";

const LOOKS: Record<Status, [label: string, tone: string]> = {
  unmarked: ["Not marked", ""],
  begun: ["Begun", "warning"],
  finished: ["Marked", "good"],
  "in a sheet": ["Marked in a sheet", "good"],
  changed: ["Changed since marked", "warning"],
  disputed: ["Markers differ", "bad"],
};

export function StatusTag({ status }: { status: Status }): ReactNode {
  const [label, tone] = LOOKS[status];
  return <span className={`tag ${tone}`}>{label}</span>;
}
