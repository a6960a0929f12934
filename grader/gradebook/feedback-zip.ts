import { strToU8, zipSync } from "fflate";
import type { HandIn } from "../downloads/hand-in.js";
import { IMPORT_FOLDER } from "../results/folder-layout.js";
import type { OutputFile } from "../results/output-file.js";

export interface FeedbackPage {
  handIn: HandIn;
  html: string;
}

const PAGE_NAME = "feedback.html";
/** The same pages always make the same zip, so that an unchanged one is not written again. */
const FIXED_TIME = new Date(2000, 0, 1);

/** The zip that Canvas or Moodle takes to hand each student their page. Other platforms have none. */
export function feedbackZip(pages: FeedbackPage[]): OutputFile | undefined {
  const entries = pages.flatMap(({ handIn, html }) => {
    const name = entryName(handIn);
    return name === undefined ? [] : [[name, strToU8(html)] as const];
  });
  if (entries.length === 0) return undefined;
  return {
    path: `${IMPORT_FOLDER}/${pages[0].handIn.platform}-feedback.zip`,
    contents: zipSync(Object.fromEntries(entries), { mtime: FIXED_TIME, level: 1 }),
  };
}

/** Each platform finds the student by the start of the name, which must be as in its download. */
function entryName({ platform, entries, attachmentId }: HandIn): string | undefined {
  const pieces = entries.flatMap((entry) => entry.split(/[\\/]/));
  if (platform === "canvas" && attachmentId !== undefined) {
    const mark = `_${attachmentId}_`;
    const name = pieces.find((piece) => piece.includes(mark));
    return name && name.slice(0, name.lastIndexOf(mark) + mark.length) + PAGE_NAME;
  }
  if (platform !== "moodle") return undefined;
  const [, folder, rest] =
    pieces.map((piece) => /^(.*?_assignsubmission_file_?)(.*)$/s.exec(piece)).find(Boolean) ?? [];
  return folder && `${folder}${rest ? "" : "/"}${PAGE_NAME}`;
}
