// What staff are told about a class besides its table.
import { describeStudent } from "../policy/students/identity.js";
import type { StudentResult } from "../policy/student-result.js";
import type { SkippedEntry } from "../record/hand-in.js";
import type { ClassRecord } from "../record/record.js";
import type { ScoreChange } from "../store/score-changes.js";
import { counted } from "../../util/text/counted.js";
import { oneLine } from "../../util/text/terminal-text.js";

/** With `most`, the rest are only counted, and `where` says where to find them. */
export function changesText(changes: ScoreChange[], most = Infinity, where = ""): string {
  if (changes.length === 0) return "No score changed.";
  const shown = (score: ScoreChange["before"]): string => (score === null ? "error" : String(score ?? "none"));
  const lines = changes
    .slice(0, most)
    .map((change) => `${describeStudent(change)}: ${shown(change.before)} → ${shown(change.after)}, ${change.why}`);
  const more = changes.length > most ? [`… and ${changes.length - most} more (${where})`] : [];
  return list(`${counted(changes.length, "score")} changed:`, [...lines, ...more]);
}

export function flagsText(results: StudentResult[]): string {
  const lines = results.flatMap((result) => result.flags.map((flag) => `${describeStudent(result)}: ${flag}`));
  return lines.length > 0 ? list("For a person to look at:", lines) : "";
}

/** With `most`, the rest are only counted. */
export function skippedText(skipped: SkippedEntry[], most = Infinity): string {
  if (skipped.length === 0) return "";
  const lines = skipped.slice(0, most).map(({ entry, reason }) => `${entry}: ${reason}`);
  const more = skipped.length > most ? [`… and ${skipped.length - most} more`] : [];
  return list(`${counted(skipped.length, "entry was", "entries were")} not graded:`, [...lines, ...more]);
}

/** Accounts for every entry of the download. */
export function entriesText({ handIns, skipped }: ClassRecord): string {
  const lines = handIns.flatMap(({ handIn, sourcePaths }) => {
    const graded = sourcePaths.length > 0 ? `graded ${sourcePaths.join(", ")}` : "nothing to grade";
    return handIn.entries.map((entry) => `${entry}: ${handIn.id}, ${handIn.replaced ? "replaced by staff" : graded}`);
  });
  const read = list(`${counted(lines.length, "entry belongs", "entries belong")} to a student:`, lines);
  return `${[read, skippedText(skipped)].join("\n\n").trimEnd()}\n`;
}

function list(heading: string, lines: string[]): string {
  return [heading, ...lines.map((line) => `  ${oneLine(line)}`)].join("\n");
}
