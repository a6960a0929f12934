import { listStudents } from "../policy/students/identity.js";
import type { Policy } from "../policy/policy.js";
import { markersComments, type StudentResult } from "../policy/student-result.js";
import type { HandIn, Platform } from "../record/hand-in.js";
import { IMPORT_FOLDER } from "../record/folder-layout.js";
import { BYTE_ORDER_MARK, csvText, type Table } from "../policy/sheets/write-sheet.js";
import { cappedWarnings, isImportable, leftOutWarnings, type Importable } from "./importable.js";
import { commentsCell } from "./moodle-comments.js";
import { withUsableIds } from "./moodle-ids.js";
import type { ScoresToImport } from "./score-file.js";
import type { LearningPlatform } from "../policy/exports/score-column.js";

interface ImportFormat {
  headings(title: string): string[];
  /** Undefined when neither the student's own hand-in nor their row of the roster has the id that the platform needs. */
  row(result: Importable, handIn?: HandIn, roster?: Map<string, string>): Table[number] | undefined;
}

const FORMATS: Record<LearningPlatform, ImportFormat> = {
  // There is no Points Possible row, because importing one would change the assignment.
  canvas: {
    headings: (title) => ["Student", "ID", "Section", title],
    row({ name, score }, handIn, roster) {
      const isCanvasRoster = roster?.has("student") && roster.has("section");
      const id = (!handIn?.anonymous && handIn?.userId) || (isCanvasRoster && roster?.get("id"));
      return id ? [name ?? id, id, "", score] : undefined;
    },
  },
  moodle: {
    headings: () => ["Identifier", "Full name", "Grade", "Maximum Grade", "Last modified (grade)"],
    row: ({ name, score, maxScore }, handIn) =>
      handIn?.userId ? [`Participant ${handIn.userId}`, name, Math.min(score, maxScore), maxScore, ""] : undefined,
  },
  blackboard: {
    headings: (title) => ["Username", title],
    row({ score }, handIn, roster) {
      const username = handIn?.username ?? roster?.get("username");
      return username ? [username, score] : undefined;
    },
  },
  // The number in a Brightspace download is neither of the ids that its import takes.
  brightspace: {
    headings: (title) => ["OrgDefinedId", "Username", `${title} Points Grade`, "End-of-Line Indicator"],
    row({ score }, handIn, roster) {
      const known = [handIn?.sid ?? roster?.get("orgdefinedid"), roster?.get("username")];
      const ids = known.map((id) => id?.replace(/^#?(?=.)/, "#"));
      return ids.some(Boolean) ? [...ids, score, "#"] : undefined;
    },
  },
};

/** An import file for the platform that the download came from, for an instructor who gave no export of their own. */
export function importFile(
  policy: Policy,
  platform: Platform,
  handIns: HandIn[],
  results: StudentResult[],
): ScoresToImport {
  if (platform === "folder" || platform === "gradescope") return { warnings: [] };
  const path = `${IMPORT_FOLDER}/${platform}.csv`;
  const format = FORMATS[platform];
  const { usable, warnings } =
    platform === "moodle" ? withUsableIds(policy, handIns, results) : { usable: handIns, warnings: [] };
  // In a class with downloads from two platforms, the other's ids would be taken for someone else's.
  const ownPlatform = usable.filter((handIn) => handIn.platform === platform);
  const handInsById = new Map(ownPlatform.map((handIn) => [handIn.id, handIn]));
  const roster = new Map(policy.roster?.map(({ id, fields }) => [id, fields]));

  const graded = results.filter(isImportable);
  // An empty cell clears a comment in Moodle, so the column is there only when it is needed.
  const hasComments = platform === "moodle" && graded.flatMap(markersComments).length > 0;
  const rows: Table = [];
  const unknown: StudentResult[] = [];
  for (const result of graded) {
    const row = format.row(result, handInsById.get(result.id), roster.get(result.rosterId ?? ""));
    if (row) rows.push(hasComments ? [...row, commentsCell(markersComments(result))] : row);
    else unknown.push(result);
  }

  const toExport = platform === "moodle" ? "Download the grading worksheet" : "Export your gradebook";
  const advice = `${toExport} and grade again with --gradebook FILE.`;
  if (rows.length === 0 && unknown.length > 0) {
    const noIds = `There is no import file, as the download lacks the ids that the platform needs. ${advice}`;
    return { warnings: [...warnings, noIds] };
  }
  if (unknown.length > 0) warnings.push(`${path} lacks ${listStudents(unknown)}, whose id is not known. ${advice}`);
  warnings.push(...(platform === "moodle" ? cappedWarnings(graded) : []), ...leftOutWarnings(results, path));

  const title = policy.column ?? [policy.assignment.title, policy.part].filter(Boolean).join(" ");
  const headings = [...format.headings(title), ...(hasComments ? ["Feedback comments"] : [])];
  const contents = (platform === "moodle" ? BYTE_ORDER_MARK : "") + csvText([headings, ...rows]);
  const replacesUnseen = hasComments ? "grades and feedback comments" : "grades";
  const assumedMaximum = results.at(0)?.maxScore;
  return { file: { path, contents, platform, hasScores: rows.length > 0, assumedMaximum, replacesUnseen }, warnings };
}
