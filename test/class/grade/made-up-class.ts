// A made-up class, as untidy as a real one, and the download that each platform would make of it.
import fs from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { packageRoot } from "../../support/package-root.js";

export type Files = Record<string, string | Uint8Array>;

const read = (folder: string) =>
  fs.readFileSync(path.join(packageRoot, "assignments/craps", folder, "craps.ts"), "utf8");
export const RIGHT = read("reference");
export const STARTER = read("starter");
/** Costs the points for compiling, and no others. */
export const TYPE_ERROR = `${RIGHT}\nexport const LUCKY: number = "seven";\n`;
export const PDF = "%PDF-1.7\n%\u00e2\u00e3\n1 0 obj\n";

export function zip(files: Files, level: 0 | 6 = 6) {
  const entries = Object.entries(files).map(([name, contents]) => [name, new Uint8Array(Buffer.from(contents))]);
  return zipSync(Object.fromEntries(entries), { level, mtime: new Date(2025, 9, 9) });
}

export function under(prefix: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([name, contents]) => [prefix + name, contents]));
}

const workspace = {
  "package.json": "{}",
  ".git/HEAD": "ref: refs/heads/main",
  "node_modules/rollcall/craps.ts": TYPE_ERROR,
  "rollcall/assignments/craps/starter/craps.ts": STARTER,
  "craps/craps.ts": RIGHT,
  "yahtzee/yahtzee.ts": "export function main(): void {}",
};

/** What students upload, and the score that it must get everywhere. */
const HABITS: { uploads: Files; score: number }[] = [
  { uploads: { "craps.ts": RIGHT }, score: 100 },
  { uploads: { "craps.ts": TYPE_ERROR }, score: 90 },
  { uploads: { "craps.ts": STARTER }, score: 0 },
  { uploads: { "craps-1.ts": RIGHT }, score: 100 },
  { uploads: { "lab_2 final.ts": TYPE_ERROR, "my report.pdf": PDF }, score: 90 },
  { uploads: { "craps.ts": Buffer.from(`\ufeff${RIGHT.replaceAll("\n", "\r\n")}`, "utf16le") }, score: 100 },
  { uploads: { "MY WORK.ZIP": zip({ "work/craps.ts": RIGHT, "__MACOSX/work/._craps.ts": "\0\u0005" }) }, score: 100 },
  { uploads: { "outer.zip": zip({ "inner.zip": zip({ "src/craps.ts": TYPE_ERROR }) }) }, score: 90 },
  { uploads: { "workspace.zip": zip(under("workspace/", workspace)) }, score: 100 },
  { uploads: { "craps.ts": PDF }, score: 0 },
  { uploads: { "craps.cpp": "#include <iostream>\nint main() {}" }, score: 0 },
  { uploads: { "craps.ts": "" }, score: 0 },
  { uploads: { "broken.zip": "PK and no more" }, score: 0 },
];

const WORDS_FOR_STUDENT = ["Student", "Étudiante", "Студент", "学生", "طالب", "छात्र", "Học viên"];

export function madeUpClass(size: number) {
  return Array.from({ length: size }, (_, index) => {
    const number = String(index + 1).padStart(3, "0");
    return {
      ...HABITS[index % HABITS.length],
      name: `${WORDS_FOR_STUDENT[index % WORDS_FOR_STUDENT.length]} ${number}`,
      id: String(4001 + index),
      triedBefore: index % 5 === 0,
    };
  });
}

type Student = ReturnType<typeof madeUpClass>[number];

const FIRST_TRY: Files = { "craps.ts": "// My first try." };
const each = (students: Student[], entriesOf: (student: Student) => Files): Files =>
  Object.assign({}, ...students.map(entriesOf));

export function receipt(name: string, username: string, stem: string, files: string[], comment = "None.") {
  const list = files.map((file) => `\tOriginal filename: ${file}\r\n\tFilename: ${stem}_${file}\r\n`).join("\r\n");
  return `Name: ${name} (${username})\r\nAssignment: Lab 2\r\n\r\nComments:\r\n${comment}\r\n\r\nFiles:\r\n${list}`;
}

function blackboardAttempt({ name, id }: Student, day: string, uploads: Files) {
  const stem = `Lab_2 Dice_${id}_attempt_2025-10-${day}-11-05-00`;
  return { [`${stem}.txt`]: receipt(name, id, stem, Object.keys(uploads)), ...under(`${stem}_`, uploads) };
}

function gradescopeRecord({ name, id }: Student) {
  const submitter = `  - :name: ${name}\n    :sid: '${id}'\n    :email: s${id}@example.edu\n`;
  return `submission_9${id}:\n  :submitters:\n${submitter}  :created_at: 2026-03-02 09:15:00.000000000 -08:00\n`;
}

export const DOWNLOADS: Record<string, (students: Student[]) => Files> = {
  canvas: (students) =>
    each(students, ({ name, id, uploads, triedBefore }) => {
      const who = `${name.toLowerCase().replaceAll(" ", "_")}${triedBefore ? "_LATE" : ""}_${id}`;
      return Object.fromEntries(Object.entries(uploads).map(([file, text], n) => [`${who}_9${id}${n}_${file}`, text]));
    }),
  moodle: (students) =>
    each(students, ({ name, id, uploads }) => under(`${name}_${id}_assignsubmission_file/`, uploads)),
  "moodle, without folders": (students) =>
    each(students, ({ name, id, uploads }) => under(`${name}_${id}_assignsubmission_file_`, uploads)),
  blackboard: (students) =>
    each(students, (student) => ({
      ...blackboardAttempt(student, "09", student.uploads),
      ...(student.triedBefore && blackboardAttempt(student, "02", FIRST_TRY)),
    })),
  brightspace: (students) => ({
    "index.html": "<html></html>",
    ...each(students, ({ name, id, uploads, triedBefore }) => ({
      ...under(`${id}-77 - ${name} - Oct 9, 2025 105 PM/`, uploads),
      ...(triedBefore && under(`${id}-77 - ${name} - Sep 30, 2025 1105 PM/`, FIRST_TRY)),
    })),
  }),
  gradescope: (students) =>
    under("assignment_12_export/", {
      "submission_metadata.yml": `---\n${students.map(gradescopeRecord).join("...\n")}`,
      ...each(students, ({ id, uploads }) => under(`submission_9${id}/`, uploads)),
    }),
  "folder, of cloned repositories": (students) =>
    each(students, ({ id, uploads }) =>
      under(`${id}/`, {
        ".git/HEAD": "",
        "package.json": "{}",
        "node_modules/x/craps.ts": RIGHT,
        ...under("craps/", uploads),
      }),
    ),
};
