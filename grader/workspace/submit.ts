import fs from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import type { Assignment } from "../model/assignment/schema.js";
import { noSuchPart } from "../class/policy/course/rubric.js";
import { parseManifest, SUBMIT_MANIFEST } from "../class/downloads/submit-manifest.js";
import { createEngine } from "../host/create-engine.js";
import { decodeText } from "../util/text/decode.js";
import { readIfThere } from "../util/files/file-tree.js";
import { writeIfChanged } from "../util/files/write-file.js";
import { terminalColors } from "../host/terminal-colors.js";
import { isWorthReading, MAX_FILE_BYTES } from "../model/file-kinds.js";
import type { SubmittedFile } from "../model/file-types.js";
import { asTerminalText } from "../util/text/terminal-text.js";
import { UserError } from "../util/user-error.js";
import { askForAuthors } from "./authors.js";
import { failuresOf, passesAll } from "../student/failures.js";
import { checkWork, type Report } from "./checking/report.js";
import { NOTHING_SENT, packedText, submissionFileOf, submissionZip } from "../student/submission-zip.js";
import { NOT_THE_GRADE, progressText, remarks } from "../student/wording.js";
import { blockerText, paragraphs } from "./checking/report-text.js";
import { pasteable, resolveAssignment, type Workspace } from "./locate.js";

export interface SubmitOptions {
  names?: string[];
  part?: string;
}

const MOST_LISTED = 10;

/** Checks the work, and packs exactly the files that were checked. Failing checks do not stop it. */
export async function submit(workspace: Workspace, typed: string | undefined, options: SubmitOptions): Promise<void> {
  const assignment = resolveAssignment(workspace, typed);
  const part = partMeantBy(assignment, options.part);
  const engine = createEngine({ jobs: 1 });
  const report = await checkWork(engine, workspace, assignment, part).finally(() => engine.close());
  if (report.result.status === "missing") throw new UserError(`There is nothing to hand in.\n${blockerText(report)}`);
  console.log(`${summaryText(report)}\n`);

  const zipFile = path.join(workspace.root, submissionFileOf(assignment.id));
  const authors = await chooseAuthors(options.names, zipFile);
  if (authors === undefined) throw new UserError("\nStopped. No zip was written.");
  const files = report.files.filter((file) => isWorthReading(file.path));
  const paths = files.map((file) => file.path);
  const leftOut = report.files.map((file) => file.path).filter((name) => !paths.includes(name));
  const whole = files.map((file) => ({ path: file.path, bytes: allBytesOf(file, report.folder) }));
  writeIfChanged(zipFile, submissionZip(whole, { assignment: assignment.id, part, authors }));
  const lines = [
    packedText(files, authors),
    ...(leftOut.length > 0 ? [`Left out ${leftOut.join(", ")}: the zip takes only code and text.`] : []),
    NOTHING_SENT,
    `  ${zipFile}`,
    "If you change your code, submit and upload again.",
  ];
  console.log(asTerminalText(lines.join("\n")));
}

/** Checking reads only the start of a file that is too large to grade. A person may still want all of it. */
function allBytesOf(file: SubmittedFile, folder: string): Uint8Array {
  return file.bytes.length > MAX_FILE_BYTES ? fs.readFileSync(path.join(folder, file.path)) : file.bytes;
}

function partMeantBy(assignment: Assignment, typed?: string): string | undefined {
  if (typed === undefined) return undefined;
  const part = assignment.parts.find(({ id }) => id.toLowerCase() === typed.toLowerCase());
  if (part === undefined) throw new UserError(noSuchPart(assignment, typed));
  return part.id;
}

function summaryText(report: Report): string {
  const { id } = report.assignment;
  const failing = failuresOf(report).map(({ criterion, check }) => {
    const bonus = criterion.extraCredit ? " (extra credit)" : "";
    return `  ${terminalColors().red("✗")} ${asTerminalText(check.name)}${bonus}`;
  });
  const rest = failing.length > MOST_LISTED ? [`  … and ${failing.length - MOST_LISTED} more`] : [];
  const stillFailing = failing.length > 0 ? ["These still fail:", ...failing.slice(0, MOST_LISTED), ...rest] : [];
  return paragraphs(
    [`${id}: ${progressText(report)}.`, NOT_THE_GRADE, ...remarks(report)].join("\n"),
    stillFailing.join("\n"),
    blockerText(report),
    passesAll(report) ? "" : `You can hand it in as it is. To see what is wrong: ${pasteable(["check", id])}`,
  );
}

async function chooseAuthors(names: string[] | undefined, zipFile: string): Promise<string[] | undefined> {
  if (names !== undefined) return names.map((name) => name.trim()).filter((name) => name !== "");
  const lastTime = authorsIn(zipFile);
  return process.stdin.isTTY && process.stdout.isTTY ? askForAuthors(lastTime) : lastTime;
}

/** The names in an earlier zip, so that a second submission does not drop a partner. */
function authorsIn(zipFile: string): string[] {
  const zip = readIfThere(zipFile);
  if (zip === undefined) return [];
  try {
    const manifest = unzipSync(zip, { filter: ({ name }) => name === SUBMIT_MANIFEST })[SUBMIT_MANIFEST];
    return parseManifest(decodeText(manifest))?.authors ?? [];
  } catch {
    return [];
  }
}
