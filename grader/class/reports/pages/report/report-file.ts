// The class report's file. It comes in pieces, so that a large class's code is never in memory at once.
import { deflateRawSync } from "node:zlib";
import { pageJson } from "../../../../ui/page-json.js";
import type { FileContents } from "../../../../util/files/write-file.js";
import { groupBy } from "../../../../util/lists/group-by.js";
import { FEEDBACK_FOLDER } from "../../../record/folder-layout.js";
import { readKeptFiles } from "../../../record/kept-files.js";
import { readScoreLog, type LoggedChange } from "../../../store/score-log.js";
import { filesOf, type ClassView, type StudentView } from "../class-view.js";
import { pageAssets, withScript } from "../page-assets.js";
import { reportPage } from "../render.server.js";
import { EMBEDDED, type ReportData, type StudentWork } from "./report-data.js";
import { staffCommands } from "./staff-commands.js";
import { ungradedFilesOf } from "./ungraded-files.js";

/** As far back as deflate can look. */
const DICTIONARY_BYTES = 32 * 1024;

export function reportFile(view: ClassView, report: ReportData): FileContents {
  const assets = pageAssets("report/report.page.css", "report/browser/report.browser.js");
  const page = reportPage(report, assets);
  return () => withScript(page, assets, textsOf(view, report));
}

function* textsOf(view: ClassView, report: ReportData): Iterable<[string, string]> {
  yield [EMBEDDED.report, pageJson(report)];
  const log = groupBy(readScoreLog(view.folder), ({ id }) => id);
  const jsonOf = (student: StudentView): string => pageJson(workOf(view, student, log.get(student.result.id)));
  // Students have the same checks and the same starter, so one student's work is a good dictionary for all.
  const typical = view.students.find(({ result }) => result.status === "graded");
  const dictionary = Buffer.from(typical ? jsonOf(typical) : "{}").subarray(-DICTIONARY_BYTES);
  yield [EMBEDDED.dictionary, dictionary.toString("base64")];
  for (const [index, student] of view.students.entries()) {
    yield [EMBEDDED.workOf(index), deflateRawSync(jsonOf(student), { dictionary }).toString("base64")];
  }
}

function workOf(view: ClassView, student: StudentView, history: LoggedChange[] = []): StudentWork {
  const { result, work, pageName } = student;
  return {
    result,
    files: filesOf(view, student),
    ungraded: ungradedFilesOf(view, student),
    attemptFiles: result.attempts?.map(({ files }) => readKeptFiles(view.folder, files)) ?? [],
    history,
    pagePath: `${FEEDBACK_FOLDER}/${pageName}`,
    isRedacted: view.policy.settings.hiddenChecks !== "full",
    commands: work && work.sourcePaths.length > 0 ? staffCommands(view, work, result) : undefined,
  };
}
