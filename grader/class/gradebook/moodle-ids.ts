// Moodle names a group's folder just as it names a student's, but with the group's number. Its import of scores takes any
// number for a participant's, so a group's would send a score to some other student.
import { haveOneName } from "../policy/students/identity.js";
import type { Policy } from "../policy/policy.js";
import type { StudentResult } from "../policy/student-result.js";
import type { HandIn } from "../record/hand-in.js";

const GROUP_WORD =
  /(?<!\p{L})(group|team|pair|gruppe?|groupe|grupo|gruppo|grupa|groep|équipe|equipo|binôme|группа)(?!\p{L})|グループ|小组|小組/iu;

const ARE_GROUPS =
  "This seems to be a Moodle group assignment. Its folders have groups' numbers, which Moodle would take for other " +
  "students', so they go into no import file.";
const MAY_BE_GROUPS =
  "If this is a Moodle group assignment, do not import its scores: the download then has groups' numbers, " +
  "and scores would reach the wrong students. Grade again with Moodle's grading worksheet as --gradebook FILE.";

/** The hand-ins whose ids may go into an import file, when there is no worksheet to say whose they are. */
export function withUsableIds(
  { roster }: Policy,
  handIns: HandIn[],
  results: StudentResult[],
): { usable: HandIn[]; warnings: string[] } {
  const fromMoodle = handIns.filter(({ platform }) => platform === "moodle");
  if (showGroups(handIns)) return { usable: [], warnings: [ARE_GROUPS] };
  if (!roster) return { usable: fromMoodle, warnings: [MAY_BE_GROUPS] };

  const rosterNames = new Map(roster.map(({ id, name }) => [id, name]));
  const rosterIds = new Map(results.map(({ id, rosterId }) => [id, rosterId]));
  const usable = fromMoodle.filter(({ id }) => rosterIds.get(id) !== undefined);
  const areAllStudents = usable.every(({ id, name }) => haveOneName(name, rosterNames.get(rosterIds.get(id)!)));
  return { usable, warnings: areAllStudents ? [] : [MAY_BE_GROUPS] };
}

/** All of an assignment's folders are groups' or none is, so one sign is enough. The default group has no number. */
function showGroups(handIns: HandIn[]): boolean {
  return handIns.some(({ platform, name = "", entries }) =>
    platform === "moodle" ? GROUP_WORD.test(name) : entries.some((entry) => entry.includes("_assignsubmission_")),
  );
}
