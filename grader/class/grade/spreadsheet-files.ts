import fs from "node:fs";
import path from "node:path";
import type { Policy } from "../policy/policy.js";
import type { ScoredClass } from "../policy/apply-policy.js";
import { gradebookCsv } from "../gradebook/gradebook-csv.js";
import { platformFiles, type PlatformFiles } from "../gradebook/platform-files.js";
import { blankInstructorsSheet } from "../policy/marks/instructors-sheet.js";
import { marksFiles } from "../policy/marks/marks-files.js";
import { UserError } from "../../util/user-error.js";
import { GRADEBOOK_FILE, IMPORT_FOLDER } from "../record/folder-layout.js";
import type { OutputFile } from "../record/output-file.js";
import type { ExaminedHandIn } from "../record/record.js";

/** The gradebook, the import file and the marks sheet of a results folder. The caller writes them at once. */
export function spreadsheetFiles(
  outFolder: string,
  policy: Policy,
  examined: ExaminedHandIn[],
  { submissions: results, marks, noted }: ScoredClass,
): PlatformFiles {
  const handIns = examined.map(({ handIn }) => handIn);
  const imports = platformFiles(outFolder, policy, handIns, results);
  const files = [
    { path: GRADEBOOK_FILE, contents: gradebookCsv(results, policy.rubric.criteria) },
    ...imports.files,
    ...blankInstructorsSheet(policy),
    ...marksFiles(policy, marks, results),
    ...noted,
  ];
  for (const input of [policy.gradebookFile, policy.course.roster, policy.statedTimes?.file]) {
    if (input && files.some((file) => path.relative(path.join(outFolder, file.path), input) === "")) {
      throw new UserError(`The results would overwrite ${input}. Move it out of ${outFolder}, and grade again.`);
    }
  }
  return { ...imports, files, warnings: [...imports.warnings, ...outdatedImports(outFolder, files)] };
}

function outdatedImports(outFolder: string, files: OutputFile[]): string[] {
  const folder = path.join(outFolder, IMPORT_FOLDER);
  return (fs.existsSync(folder) ? fs.readdirSync(folder) : [])
    .filter((name) => /^\w+\.(csv|tsv|txt|xls)$/.test(name))
    .filter((name) => !files.some((file) => file.path === `${IMPORT_FOLDER}/${name}`))
    .map(
      (name) =>
        `${path.join(folder, name)} is from an earlier run and may be out of date. Delete it, or renew it with --gradebook FILE.`,
    );
}
