// The files that were handed in and passed over, where a person may need to read them.
import type { SourceFile } from "../../../../model/file-types.js";
import { isSupportCode } from "../../../../model/file-kinds.js";
import { readKeptFiles } from "../../../record/kept-files.js";
import type { ClassView, StudentView } from "../class-view.js";

const MOST_FILES = 5;
const NOT_TEXT = /^(%PDF-|PK\p{Cc})|\0/u;

/** Those that a note or a flag names. If nothing could be graded, any file may hold the work. */
export function ungradedFilesOf({ folder }: ClassView, { work, result }: StudentView): SourceFile[] {
  if (work?.files === undefined) return [];
  const others = work.files.filter(({ path }) => !work.sourcePaths.includes(path));
  const remarks = [...result.flags, ...work.examination.notes];
  const named = others.filter(({ path }) => remarks.some((remark) => remark.includes(path)));
  const rest =
    result.status === "graded" ? [] : others.filter((file) => !named.includes(file) && !isSupportCode(file.path));
  const readable: SourceFile[] = [];
  for (const file of [...named, ...rest]) {
    if (readable.length === MOST_FILES) break;
    readable.push(...readKeptFiles(folder, [file]).filter(({ text }) => text.trim() !== "" && !NOT_TEXT.test(text)));
  }
  return readable;
}
