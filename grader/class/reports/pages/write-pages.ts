// Writes each student's page, the platform's feedback zip and the class report into a results folder.
import fs from "node:fs";
import path from "node:path";
import { remove } from "../../../util/files/remove.js";
import { describeStudent } from "../../policy/students/identity.js";
import type { Policy } from "../../policy/policy.js";
import { redactForStudent } from "../../policy/course/redact.js";
import type { StudentResult } from "../../policy/student-result.js";
import { TEMPORARY_NAME, writeIfChanged, type FileContents } from "../../../util/files/write-file.js";
import type { FeedbackNames } from "../../gradebook/feedback-names.js";
import { FEEDBACK_FOLDER, feedbackZipOf, REPORT_FILE } from "../../record/folder-layout.js";
import type { ClassRecord, ExaminedHandIn } from "../../record/record.js";
import { findSimilarPairs } from "../similarity/similar-pairs.js";
import { workToCompare } from "../similarity/teams.js";
import { classReport } from "./class-report.js";
import { classViewOf, filesOf, type ClassView, type StudentView } from "./class-view.js";
import { pageTemplate, type PageTemplate } from "./document.js";
import { feedbackZip } from "./feedback-zip.js";
import { feedback } from "./feedback.js";

export interface PagesRequest {
  folder: string;
  policy: Policy;
  submissions: StudentResult[];
  examined: ExaminedHandIn[];
  record: ClassRecord;
  feedbackNames: FeedbackNames;
}

/** Returns the paths of its files, relative to the folder. */
export async function writePages(request: PagesRequest): Promise<string[]> {
  const { folder, policy, submissions, examined, record, feedbackNames } = request;
  const view = classViewOf(folder, policy, submissions, examined);
  const written: string[] = [];
  const write = (name: string, contents: FileContents): void => {
    writeIfChanged(path.join(folder, name), contents, { durable: false });
    written.push(name);
  };
  const comparing = findSimilarPairs({
    resultsFolder: folder,
    starterFolder: path.join(policy.assignment.folder, "starter"),
    work: workToCompare(examined, submissions, policy.settings.groups),
  });

  removeOtherPages(view);
  const template = pageTemplate(["base.css", "feedback.css"]);
  for (const student of view.students) write(`${FEEDBACK_FOLDER}/${student.pageName}`, pageOf(student, view, template));
  const zip = feedbackZipOf(record.platform);
  if (feedbackNames.size > 0) write(zip, await feedbackZip(view, feedbackNames));
  else remove(path.join(folder, zip));

  const similar = await comparing;
  write(REPORT_FILE, () => classReport(view, record.skipped, similar));
  return written;
}

/** Made from the redacted result alone, and with no script. */
function pageOf(student: StudentView, view: ClassView, template: PageTemplate): string {
  const result = redactForStudent(student.result, view.policy.settings.hiddenChecks);
  const { html } = feedback(view.title, result, filesOf(view, student));
  return `${template.opening(`${view.title}: ${describeStudent(result)}`)}<main>${html}</main>${template.closing}`;
}

/** Before any is written, since on some disks an old name and a new one that differ only in case are one file. */
function removeOtherPages({ folder, students }: ClassView): void {
  const pages = path.join(folder, FEEDBACK_FOLDER);
  const wanted = new Set(students.map(({ pageName }) => pageName.normalize("NFC")));
  for (const name of fs.existsSync(pages) ? fs.readdirSync(pages) : []) {
    const isOurs = name.endsWith(".html") || TEMPORARY_NAME.test(name);
    if (isOurs && !wanted.has(name.normalize("NFC"))) remove(path.join(pages, name));
  }
}
