// Why each score ever moved, a line of JSON for each. Lines are only ever added.
import fs from "node:fs";
import path from "node:path";
import { writeIfChanged } from "../../util/files/write-file.js";
import { RECORD_FILE, SCORE_LOG_FILE } from "../record/folder-layout.js";
import { RECORD_FORMAT_VERSION, type ClassRecord } from "../record/record.js";
import type { ScoreChange } from "./score-changes.js";

/** For staff only: `why` may name a hidden check's rule, or a marker's sheet. */
export interface LoggedChange extends ScoreChange {
  /** When the run was, in ISO 8601. */
  date: string;
}

/** The earliest first. A line that someone has spoilt stays in the file, and is passed over. */
export function readScoreLog(resultsFolder: string): LoggedChange[] {
  return textOf(resultsFolder)
    .split("\n")
    .flatMap((line) => {
      try {
        const { formatVersion, ...change } = JSON.parse(line) as LoggedChange & { formatVersion: number };
        return formatVersion === RECORD_FORMAT_VERSION ? [change] : [];
      } catch {
        return [];
      }
    });
}

/** Adds a line for each score that is not the one last logged. So a run that is killed and repeated logs it once. */
export function logScores(folder: string, record: ClassRecord, changes: ScoreChange[], previous?: ClassRecord): void {
  const logged = readScoreLog(folder);
  const opening = logged.length === 0 && previous ? scoresBeforeTheLog(folder, previous) : [];
  const last = new Map([...logged, ...opening].map((change) => [change.id, change]));
  const reasons = new Map(changes.map(({ id, why }) => [id, why]));
  const scores = new Map(record.scores.map((score) => [score.id, score]));
  const date = new Date().toISOString();

  const added = [...new Set([...scores.keys(), ...last.keys()])].flatMap((id): LoggedChange[] => {
    const [before, after] = [last.get(id)?.after, scores.get(id)?.score];
    if (before === after) return [];
    const why = reasons.get(id) ?? (last.has(id) ? "the run before this one left no record" : "first graded");
    return [{ date, id, name: (scores.get(id) ?? last.get(id))?.name, before, after, why }];
  });
  const lines = [...opening, ...added].map((line) => JSON.stringify({ ...line, formatVersion: RECORD_FORMAT_VERSION }));
  if (lines.length === 0) return;
  const soFar = textOf(folder).replace(/(?<=[^\n])$/, "\n");
  writeIfChanged(path.join(folder, SCORE_LOG_FILE), `${soFar}${lines.join("\n")}\n`);
}

function scoresBeforeTheLog(folder: string, { scores }: ClassRecord): LoggedChange[] {
  const date = fs.statSync(path.join(folder, RECORD_FILE)).mtime.toISOString();
  return scores.map(({ id, name, score }) => ({ date, id, name, after: score, why: "graded before this log began" }));
}

function textOf(folder: string): string {
  const file = path.join(folder, SCORE_LOG_FILE);
  return fs.existsSync(file) ? fs.readFileSync(file, "utf8") : "";
}
