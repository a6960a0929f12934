// The files of a platform's feedback zip. Each has the form that its name promises.
import fs from "node:fs";
import path from "node:path";
import { feedbackText } from "../../../model/feedback-text.js";
import { zipPieces } from "../../../util/files/zip-pieces.js";
import { oneLine } from "../../../util/text/terminal-text.js";
import type { FeedbackNames } from "../../gradebook/feedback-names.js";
import { redactForStudent } from "../../policy/course/redact.js";
import { describeStudent } from "../../policy/students/identity.js";
import { FEEDBACK_FOLDER } from "../../record/folder-layout.js";
import type { ClassView, StudentView } from "./class-view.js";
import { NOT_GRADED } from "./feedback.js";

/** Each is made only when the zip asks for it. The pages must have been written. */
export function* feedbackFiles(view: ClassView, names: FeedbackNames): Iterable<[string, Uint8Array]> {
  const students = new Map(view.students.map((student) => [student.result.id, student]));
  for (const [name, id] of names) yield [name, contentsFor(path.extname(name), students.get(id)!, view)];
}

function contentsFor(ending: string, student: StudentView, view: ClassView): Uint8Array {
  const page = (): Buffer => fs.readFileSync(path.join(view.folder, FEEDBACK_FOLDER, student.pageName));
  if (ending.startsWith(".htm")) return page();
  if (ending === ".zip") return Buffer.concat([...zipPieces([["feedback.html", page()]])]);
  const text = textOf(student, view);
  if (ending === ".txt") return Buffer.from(`${text}\n`);
  // An editor shows comments without underlining them as errors, and Markdown keeps the layout of indented lines.
  return Buffer.from(`${text.replace(/^/gm, ending === ".md" ? "    " : "// ").replace(/ +$/gm, "")}\n`);
}

function textOf({ result }: StudentView, { title, policy }: ClassView): string {
  const shown = redactForStudent(result, policy.settings.hiddenChecks);
  const notes = result.status === "error" ? [NOT_GRADED] : shown.notes;
  return `Feedback on ${oneLine(title)}\n\n${feedbackText({ ...shown, id: describeStudent(result), notes })}`;
}
