// The files of a platform's feedback zip. Each has the form that its name promises.
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { feedbackText } from "../../../model/feedback-text.js";
import type { FileContents } from "../../../util/files/write-file.js";
import { FIXED_TIME, zipPieces } from "../../../util/files/zip-pieces.js";
import { oneLine } from "../../../util/text/terminal-text.js";
import { PAGE_NAME, type FeedbackNames } from "../../gradebook/feedback-names.js";
import { describeStudent } from "../../policy/students/identity.js";
import { FEEDBACK_FOLDER } from "../../record/folder-layout.js";
import { shownToStudent, type ClassView, type StudentView } from "./class-view.js";

const TAR_HEADER_BYTES = 512;

/** The pages must have been written. Each file is made when the zip asks for it, so only one is in memory. */
export async function feedbackZip(view: ClassView, names: FeedbackNames): Promise<FileContents> {
  const students = new Map(view.students.map((student) => [student.result.id, student]));
  // The zip cannot wait for packTar. A tar is a header, the page and zeros, so its header and length are kept.
  const tars = new Map<string, { header: Buffer; length: number }>();
  for (const [name, id] of [...names].filter(([each]) => /\.(tar|t?gz)$/.test(each))) {
    const { packTar } = await import("modern-tar");
    const body = writtenPage(students.get(id)!, view);
    const tar = await packTar([{ header: { name: PAGE_NAME, size: body.length, mtime: FIXED_TIME }, body }]);
    tars.set(name, { header: Buffer.from(tar.subarray(0, TAR_HEADER_BYTES)), length: tar.length });
  }
  function* files(): Iterable<[string, Uint8Array]> {
    for (const [name, id] of names) {
      const [student, tar] = [students.get(id)!, tars.get(name)];
      const contents = tar
        ? Buffer.concat([tar.header, writtenPage(student, view)], tar.length)
        : contentsFor(path.extname(name), student, view);
      yield [name, name.endsWith("gz") ? gzipSync(contents) : contents];
    }
  }
  return () => zipPieces(files());
}

function writtenPage({ pageName }: StudentView, { folder }: ClassView): Buffer {
  return fs.readFileSync(path.join(folder, FEEDBACK_FOLDER, pageName));
}

function contentsFor(ending: string, student: StudentView, view: ClassView): Uint8Array {
  if (ending.startsWith(".htm")) return writtenPage(student, view);
  if (ending === ".zip") return Buffer.concat([...zipPieces([[PAGE_NAME, writtenPage(student, view)]])]);
  const text = textOf(student, view);
  if (ending === ".txt") return Buffer.from(`${text}\n`);
  // An editor shows comments without underlining them as errors, and Markdown keeps the layout of indented lines.
  return Buffer.from(`${text.replace(/^/gm, ending === ".md" ? "    " : "// ").replace(/ +$/gm, "")}\n`);
}

function textOf(student: StudentView, view: ClassView): string {
  const shown = shownToStudent(view, student);
  return `Feedback on ${oneLine(view.title)}\n\n${feedbackText({ ...shown, id: describeStudent(shown) })}`;
}
