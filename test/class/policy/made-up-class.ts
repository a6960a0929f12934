// A small assignment and ready-made examinations, so that policy is tested without running any program.
import fs from "node:fs";
import path from "node:path";
import { loadAssignment } from "../../../grader/host/load-assignment.js";
import { applyPolicy } from "../../../grader/class/policy/apply-policy.js";
import { loadPolicy } from "../../../grader/class/policy/policy.js";
import { spreadsheetFiles } from "../../../grader/class/grade/spreadsheet-files.js";
import { temporaryFolder } from "../../support/folders.js";

const manifest = (parts, [a, b]) => `
formatVersion: 1
title: Dice
summary: For tests
files: [{ name: dice.ts }]
parts: ${parts}
criteria:
  - { id: compiles, title: Compiles, points: 10${a} }
  - { id: roll, title: Rolls, points: 90${b} }
  - { id: wow, title: Wow, points: 2, manual: true, extraCredit: true${b} }
`;

const CHECKS = [
  ["compiles", "has no error"],
  ["roll", "gives a one"],
  ["roll", "gives a six"],
  ["roll", "is fair"],
];

/** `fails` names the checks that fail. Other fields are the hand-in's. */
export function handIn(id, { fails = [], status = "graded", fingerprint = "first", ...fields } = {}) {
  const verdicts = CHECKS.map(([criterion, name]) => ({
    criterion,
    name,
    status: fails.includes(name) ? "failed" : "passed",
    kind: "behaviour",
    visibility: "hidden",
    showsWork: true,
  }));
  return {
    handIn: { id, platform: "folder", attempts: 1, entries: [], notes: [], flags: [], ...fields },
    fileName: id,
    fingerprint,
    sourcePaths: [],
    examination: { status, notes: [], flags: [], sources: [], verdicts: status === "graded" ? verdicts : [] },
  };
}

/** A folder with these files, in which `grade` does what the command does after examining. */
export function term(files = {}) {
  const folder = temporaryFolder({
    "assignments/dice/assignment.yaml": manifest("[]", ["", ""]),
    "assignments/parted/assignment.yaml": manifest("[{ id: A, title: A }, { id: B, title: B }]", [
      ", part: A",
      ", part: B",
    ]),
    ...files,
  });
  const at = (name) => path.join(folder, name);
  const ifThere = (name) => (fs.existsSync(at(name)) ? at(name) : undefined);
  const read = (name) => fs.readFileSync(at(name), "utf8").replace(/^\ufeff/, "");
  const write = (name, contents) => {
    fs.mkdirSync(path.dirname(at(name)), { recursive: true });
    fs.writeFileSync(at(name), contents);
  };

  async function grade(examined, { id = "dice", meanwhile = () => {}, ...options } = {}) {
    const policy = await loadPolicy({
      assignment: loadAssignment(at(`assignments/${id}`)),
      courseFile: ifThere("course.yaml"),
      gradebookFile: ifThere("export.csv"),
      outFolder: at("out"),
      ...options,
    });
    meanwhile();
    const scored = await applyPolicy(policy, examined, { wholeClass: true });
    const { submissions, warnings } = scored;
    const output = spreadsheetFiles(at("out"), policy, examined, scored);
    for (const file of output.files) write(`out/${file.path}`, file.contents);
    const by = (pick) => Object.fromEntries(submissions.map((result) => [result.id, pick(result)]));
    return {
      submissions,
      feedbackNames: Object.fromEntries(output.feedbackNames),
      steps: output.importSteps.join("\n"),
      results: by((result) => result),
      scores: by(({ score }) => score),
      said: [...policy.announcements, ...warnings, ...output.warnings].join("\n"),
    };
  }
  return { grade, read, write, exists: (name) => fs.existsSync(at(name)) };
}
