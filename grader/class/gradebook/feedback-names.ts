// Canvas and Moodle find the student of each file in a feedback zip by the start of its name.
import type { PlatformExport } from "../policy/exports/platform-export.js";
import type { StudentResult } from "../policy/student-result.js";
import { listStudents } from "../policy/students/identity.js";
import type { HandIn } from "../record/hand-in.js";

/** The id of the student whose feedback goes under each name in the zip. The name's ending says in what form. */
export type FeedbackNames = Map<string, string>;

export const PAGE_NAME = "feedback.html";

/** Canvas hands feedback back under the name of a submitted file. These endings can be honoured, the best first. */
const CANVAS_ENDINGS = [/\.html?$/i, /\.zip$/i, /\.(txt|md)$/i, /\.([cm]?[jt]s|[jt]sx)$/i, /\.(tar|tar\.gz|tgz)$/i];

/** Other platforms take no feedback zip, so their hand-ins get no name. Nor does work that is in doubt. */
export function feedbackNamesOf(
  handIns: HandIn[],
  results: StudentResult[],
  platformExport?: PlatformExport,
): { feedbackNames: FeedbackNames; warnings: string[] } {
  const handInsById = new Map(handIns.map((handIn) => [handIn.id, handIn]));
  const sure = results.filter(({ handInId, doubts }) => handInId !== undefined && !doubts);
  const feedbackNames: FeedbackNames = new Map();
  const unfit: StudentResult[] = [];
  for (const result of sure) {
    const own = handInsById.get(result.id);
    const name = own?.platform === "canvas" ? canvasName(own) : own?.platform === "moodle" && moodleName(own);
    if (name) feedbackNames.set(name, result.id);
    else if (own?.platform === "canvas") unfit.push(result);
  }

  // A partner has no folder in the download. In a group assignment, Moodle would take their number for a group's.
  const isFromMoodle = handIns.some(({ platform }) => platform === "moodle");
  if (isFromMoodle && platformExport?.platform === "moodle" && !platformExport.hasGroups(results)) {
    const unnamed = new Set(sure.map(({ id }) => id));
    for (const id of feedbackNames.values()) unnamed.delete(id);
    for (const [{ id: number }, { id }] of platformExport.studentsOfRows(results)) {
      if (unnamed.has(id)) feedbackNames.set(`Participant_${number}_assignsubmission_file_/${PAGE_NAME}`, id);
    }
  }
  const warning =
    `The feedback zip has nothing for ${listStudents(unfit)}: Canvas would name it after a file of theirs, and none ` +
    "is of a kind that feedback can be written as. Attach their pages from the feedback folder by hand.";
  return { feedbackNames, warnings: unfit.length > 0 ? [warning] : [] };
}

function canvasName({ entries, id, userId = id }: HandIn): string | undefined {
  const start = new RegExp(`^.*?_${userId.replace(/\W/g, "")}_\\d+_`, "s");
  for (const ending of CANVAS_ENDINGS) {
    const entry = entries.find((each) => start.test(each) && ending.test(each));
    if (entry) return `${start.exec(entry)![0]}feedback${ending.exec(entry)![0].toLowerCase()}`;
  }
  return undefined;
}

/** For a group, the number is the group's, and Moodle gives the page to each member. */
function moodleName({ entries }: HandIn): string | undefined {
  const [, folder, file] =
    entries.map((entry) => /^(.*?_assignsubmission_file_?)([^/]*)/s.exec(entry)).find(Boolean) ?? [];
  return folder && `${folder}${file ? "" : "/"}${PAGE_NAME}`;
}
