// Writes each student's page, the platform's feedback zip and the class report into a results folder.
import fs from "node:fs";
import path from "node:path";
import { digestOf } from "../../../util/files/digest.js";
import { remove } from "../../../util/files/remove.js";
import { describeStudent } from "../../policy/students/identity.js";
import type { Policy } from "../../policy/policy.js";
import type { StudentResult } from "../../policy/student-result.js";
import { writeIfChanged, type FileContents } from "../../../util/files/write-file.js";
import type { FeedbackNames } from "../../gradebook/feedback-names.js";
import { FEEDBACK_FOLDER, feedbackZipOf, REPORT_FILE } from "../../record/folder-layout.js";
import type { ClassRecord, ExaminedHandIn } from "../../record/record.js";
import { findSimilarPairs, type SimilarPairs } from "../similarity/similar-pairs.js";
import { workToCompare } from "../similarity/teams.js";
import { classViewOf, filesOf, shownToStudent } from "./class-view.js";
import { feedbackZip } from "./feedback-zip.js";
import { builtFile, pageAssets } from "./page-assets.js";
import { removeOtherPages } from "./remove-other-pages.js";
import { feedbackPage } from "./render.server.js";
import { reportFile } from "./report/report-file.js";
import { summariseClass } from "./report/summarise-class.js";

export interface PagesRequest {
  folder: string;
  policy: Policy;
  submissions: StudentResult[];
  examined: ExaminedHandIn[];
  record: ClassRecord;
  feedbackNames: FeedbackNames;
}

/** What lets the next run make only what has changed. */
export interface WrittenPages {
  /** For each file, by its path in the folder: a digest of what it was made from. */
  digests: Record<string, string>;
  comparison: { digest: string; similar: SimilarPairs };
}

export async function writePages(request: PagesRequest, before: Partial<WrittenPages> = {}): Promise<WrittenPages> {
  const { folder, policy, submissions, examined, record, feedbackNames } = request;
  const view = classViewOf(folder, policy, submissions, examined);
  const assets = pageAssets("feedback/feedback.page.css");
  const build = digestOf([record.basis.rollcall, assets.style, builtFile("render.server.js")]);
  const digests: WrittenPages["digests"] = {};
  async function renew(
    name: string,
    madeFrom: unknown[],
    make: () => FileContents | Promise<FileContents>,
  ): Promise<void> {
    const file = path.join(folder, name);
    digests[name] = digestOf([build, JSON.stringify(madeFrom)]);
    if (digests[name] !== before.digests?.[name] || !fs.existsSync(file)) {
      writeIfChanged(file, await make(), { durable: false });
    }
  }
  const comparing = compare(request, before.comparison);

  removeOtherPages(
    path.join(folder, FEEDBACK_FOLDER),
    view.students.map(({ pageName }) => pageName),
  );
  for (const student of view.students) {
    const { result, work, pageName } = student;
    const { title } = view;
    await renew(
      `${FEEDBACK_FOLDER}/${pageName}`,
      [title, policy.settings.hiddenChecks, result, work?.examinationKey, work?.sourcePaths],
      () =>
        feedbackPage(
          `${title}: ${describeStudent(result)}`,
          { title, result: shownToStudent(view, student), files: filesOf(view, student) },
          assets,
        ),
    );
  }
  const zip = feedbackZipOf(record.platform);
  if (feedbackNames.size > 0) await renew(zip, [digests, ...feedbackNames], () => feedbackZip(view, feedbackNames));
  else remove(path.join(folder, zip));

  const comparison = await comparing;
  // The report holds every student's result, so any change makes it again.
  const report = reportFile(view, summariseClass(view, record.skipped, comparison.similar));
  writeIfChanged(path.join(folder, REPORT_FILE), report, { durable: false });
  return { digests: { ...digests, [REPORT_FILE]: "" }, comparison };
}

/** Marks and deadlines change no program, so the last comparison usually still holds. */
async function compare(
  { folder, policy, submissions, examined, record }: PagesRequest,
  before?: WrittenPages["comparison"],
): Promise<WrittenPages["comparison"]> {
  const work = workToCompare(examined, submissions, policy.settings.groups);
  const programs = work.map(({ team, record: { handIn, examinationKey } }) => [team, handIn.id, examinationKey]);
  const digest = digestOf([JSON.stringify([record.basis, programs])]);
  if (before?.digest === digest && before.similar.failure === undefined) return before;
  const starterFolder = path.join(policy.assignment.folder, "starter");
  return { digest, similar: await findSimilarPairs({ resultsFolder: folder, starterFolder, work }) };
}
