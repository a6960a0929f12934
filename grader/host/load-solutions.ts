import fs from "node:fs";
import path from "node:path";
import { z } from "zod";
import { isProvided } from "../model/assignment/program-kind.js";
import type { Assignment } from "../model/assignment/schema.js";
import { isCodeName, isSupportCode } from "../model/file-kinds.js";
import type { SourceFile } from "../model/file-types.js";
import { timesFound, withEdits, type Solutions, type TextEdit } from "../model/student-tests.js";
import { readYaml } from "../util/files/read-yaml.js";
import { decodeLines } from "../util/text/decode.js";
import { readFolder } from "./read-folder.js";

export const STUDENT_TESTS_FOLDER = "samples/student-tests";
export const FAULTS_FILE = `${STUDENT_TESTS_FOLDER}/faults.yaml`;

const edit = z.strictObject({
  find: z.string().min(1).describe("Text that stands exactly once in reference/."),
  replace: z.string(),
});

/** The contents of faults.yaml. */
export const faultsSchema = z.strictObject({
  formatVersion: z.literal(1),
  variants: z
    .array(z.strictObject({ name: z.string(), edits: z.array(edit).min(1) }))
    .default([])
    .describe("Other right solutions, each of which makes a choice that the spec leaves free in another way."),
  rules: z
    .array(
      z.strictObject({
        title: z.string().describe("The rule, as a sentence that students may read."),
        faults: z
          .array(edit.extend({ name: z.string().describe('What is wrong. It finishes "a solution in which".') }))
          .min(1),
      }),
    )
    .min(1)
    .describe("What students' tests should try. Every fault is worth the same."),
});

/** Undefined if the assignment lists no faults. */
export function loadSolutions(assignment: Assignment): Solutions | undefined {
  const file = path.join(assignment.folder, FAULTS_FILE);
  if (!fs.existsSync(file)) return undefined;
  const { data, errorAt } = readYaml(file, faultsSchema, { textKeys: ["find", "replace"] });
  const reference = referenceOf(assignment);
  const apply = (files: SourceFile[], change: TextEdit, keyPath: PropertyKey[]): SourceFile[] => {
    const edited = withEdits(files, [change]);
    if (edited) return edited;
    const problem = `The text to find stands ${timesFound(files, change.find)} times in reference/.`;
    throw errorAt(keyPath, `${problem} Make it match exactly once.`);
  };
  data.variants.forEach(({ edits }, variant) =>
    edits.reduce((files, change, index) => apply(files, change, ["variants", variant, "edits", index]), reference),
  );
  data.rules.forEach(({ title, faults }, rule) => {
    if (data.rules.findIndex((other) => other.title === title) < rule)
      throw errorAt(["rules", rule, "title"], "Two rules have this title. Put their faults under one.");
    faults.forEach((fault, index) => apply(reference, fault, ["rules", rule, "faults", index]));
  });
  return { reference, variants: data.variants, rules: data.rules };
}

function referenceOf(assignment: Assignment): SourceFile[] {
  const folder = path.join(assignment.folder, "reference");
  return (fs.existsSync(folder) ? readFolder(folder) : [])
    .filter((file) => isCodeName(file.path) && !isSupportCode(file.path) && !isProvided(assignment, file.path))
    .map((file) => ({
      path: file.path,
      text: decodeLines(file.bytes),
      role: assignment.files.find(({ name }) => name === file.path)?.name,
    }));
}
