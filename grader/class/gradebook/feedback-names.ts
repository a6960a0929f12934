// Canvas and Moodle find the student of each file in a feedback zip by the start of its name.
import type { StudentResult } from "../policy/student-result.js";
import type { HandIn } from "../record/hand-in.js";
import type { ExportRow } from "../policy/exports/moodle-worksheet.js";

/** The id of the student whose page goes under each name in the zip. */
export type FeedbackNames = Map<string, string>;

const PAGE_NAME = "feedback.html";

/** Names as in the download. Other platforms take no feedback zip, so their hand-ins get none. */
export function namesFromDownload(handIns: HandIn[]): FeedbackNames {
  return new Map(
    handIns.flatMap((handIn) => {
      const name = nameInDownload(handIn);
      return name === undefined ? [] : [[name, handIn.id]];
    }),
  );
}

/** A name for each participant with work, so that all of a group get its page, and nobody else does. */
export function namesFromWorksheet(participants: Map<ExportRow, StudentResult>, handIns: HandIn[]): FeedbackNames {
  const handInsById = new Map(handIns.map((handIn) => [handIn.id, handIn]));
  const names: FeedbackNames = new Map();
  for (const [{ id: number }, { id, handInId }] of participants) {
    if (handInId === undefined) continue;
    const own = handInsById.get(id);
    const inDownload = own?.userId === number ? nameInDownload(own) : undefined;
    names.set(inDownload ?? `Participant_${number}_assignsubmission_file_/${PAGE_NAME}`, id);
  }
  return names;
}

function nameInDownload({ platform, entries, attachmentId }: HandIn): string | undefined {
  if (platform === "canvas" && attachmentId !== undefined) {
    const mark = `_${attachmentId}_`;
    const name = entries.find((entry) => entry.includes(mark));
    return name && name.slice(0, name.lastIndexOf(mark) + mark.length) + PAGE_NAME;
  }
  if (platform !== "moodle") return undefined;
  const [, folder, file] =
    entries.map((entry) => /^(.*?_assignsubmission_file_?)([^/]*)/s.exec(entry)).find(Boolean) ?? [];
  return folder && `${folder}${file ? "" : "/"}${PAGE_NAME}`;
}
