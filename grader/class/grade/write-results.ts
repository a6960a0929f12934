import path from "node:path";
import { sheetsChangedSince, sheetsIn } from "../policy/marks/marks-folder.js";
import type { Policy } from "../policy/policy.js";
import { jsonPieces } from "../../util/files/stored-json.js";
import { writeIfChanged, type FileContents } from "../../util/files/write-file.js";
import { changesText, entriesText } from "../reports/class-text.js";
import { CHANGES_FILE, ENTRIES_FILE, RECORD_FILE, RESULT_FILE } from "../record/folder-layout.js";
import type { ScoredClass } from "../policy/apply-policy.js";
import { classResultOf, type GradedClass } from "./graded-class.js";
import { spreadsheetFiles } from "./spreadsheet-files.js";
import { attemptsOf, type ClassRecord, type ExaminedHandIn } from "../record/record.js";
import { renewPages } from "../reports/pages/renew-pages.js";
import { listStudents } from "../policy/students/identity.js";
import { gradedFolder, keepGradedFiles } from "../record/graded-files.js";
import { gradedFilesOf, readKeptBytes } from "../record/kept-files.js";
import { storeMarkingSetup } from "../store/marking-setup.js";
import { logScores } from "../store/score-log.js";
import { tidyResultsFolder } from "../store/results-folder.js";

/** Writes every file of a results folder that is out of date. Any warnings about them join the class's. */
export async function writeResults(
  folder: string,
  graded: GradedClass,
  policy: Policy,
  examined: ExaminedHandIn[],
  scored: ScoredClass,
  previous?: ClassRecord,
): Promise<GradedClass> {
  const { submissions, record, changes = [] } = graded;
  const write = (name: string, contents: FileContents): void => writeIfChanged(path.join(folder, name), contents);

  const { files, warnings, feedbackNames, importSteps } = spreadsheetFiles(folder, policy, examined, scored);
  // A sheet that a marker saves during the run is not written over, and gets a warning below.
  const saved = sheetsChangedSince(scored.sheetsRead, folder);
  for (const file of files) if (!saved.includes(path.join(folder, file.path))) write(file.path, file.contents);
  const sheetsWritten = sheetsIn(folder);
  write(RESULT_FILE, () => jsonPieces(classResultOf(graded)));
  storeMarkingSetup(folder, policy.marking, scored.marks);
  write(ENTRIES_FILE, entriesText(record));
  if (changes.length > 0) write(CHANGES_FILE, `${changesText(changes)}\n`);
  logScores(folder, record, changes, previous);
  warnings.push(...copyGradedFiles(folder, scored.counted));
  await renewPages({ folder, policy, submissions, examined: scored.counted, record, feedbackNames });
  // Last, so that a run that is cut short still reports its changes next time.
  write(RECORD_FILE, () => jsonPieces(record));
  tidyResultsFolder(folder, examined);
  const unread = new Set([...saved, ...sheetsChangedSince(sheetsWritten, folder)]);
  for (const sheet of unread) {
    warnings.push(`${sheet} changed after the marks had been read. Grade again before you import anything.`);
  }
  const isUnsure = examined
    .flatMap(attemptsOf)
    .some(({ examination }) => examination.status === "error" || examination.doubts);
  return {
    ...graded,
    warnings: [...graded.warnings, ...warnings],
    importSteps,
    isProvisional: isUnsure || unread.size > 0,
  };
}

/** Puts the attempt that counts where `run` and `replay` can be pointed. */
function copyGradedFiles(folder: string, counted: ExaminedHandIn[]): string[] {
  const failed = counted.filter(
    (work) => !keepGradedFiles(gradedFolder(folder, work), readKeptBytes(folder, gradedFilesOf(work))),
  );
  const who = listStudents(failed.map(({ handIn }) => handIn));
  return failed.length > 0 ? [`No copy of the graded files could be made, because of their names, for ${who}.`] : [];
}
