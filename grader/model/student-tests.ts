// What students' own tests are judged against, and what they are told of them. All of it is plain data.
import type { Assignment, Criterion } from "./assignment/schema.js";
import { isCodeName } from "./file-kinds.js";
import type { SourceFile } from "./file-types.js";

export const TESTS_CRITERION = "tests";

export interface TextEdit {
  /** It stands exactly once in the files. */
  find: string;
  replace: string;
}

export interface Fault extends TextEdit {
  /** What is wrong, in words that finish "a solution in which". */
  name: string;
}

/** Students must not get these. */
export interface Solutions {
  reference: SourceFile[];
  /** Other right solutions. Each makes a choice that the spec leaves free in another way than the reference. */
  variants: { name: string; edits: TextEdit[] }[];
  /** Each fault can be made in the reference, and is also made in every variant that still has its text. */
  rules: { title: string; faults: Fault[] }[];
}

/** A student's test that is not counted, and why. */
export interface SetAside {
  file: string;
  /** Absent if the title is made of values of the program that the test ran against. */
  title?: string;
  reason: "fails" | "luck" | "endless" | "no assertion";
}

export interface Change {
  file: string;
  line: number;
  /** The function, `Class.method` or top-level constant that was changed. */
  within: string;
  change: string;
}

/** How a student's tests do against their own program. */
export interface OwnTestsReport {
  /** What kept a file of tests, or a part of one, from running. */
  notes: string[];
  passing: number;
  setAside: SetAside[];
  caught: Change[];
  missed: Change[];
  /** How many more changes there are, which the limits left no room for. */
  untried: number;
}

/** It belongs to the part that the program is handed in for. */
export function testsCriterion({ files, parts }: Assignment, points: number): Criterion {
  const part = files.find(({ name }) => isCodeName(name))?.part ?? parts.at(-1)?.id;
  return {
    id: TESTS_CRITERION,
    title: "Your own tests catch faulty solutions",
    points,
    ...(part !== undefined && { part }),
    judgesTests: true,
    compiles: false,
    lint: [],
    allOrNothing: false,
    extraCredit: false,
    manual: false,
  };
}

export function timesFound(files: SourceFile[], find: string): number {
  return files.reduce((count, { text }) => count + text.split(find).length - 1, 0);
}

/** Undefined if the text of an edit does not stand exactly once in the files. */
export function withEdits(files: SourceFile[], edits: TextEdit[]): SourceFile[] | undefined {
  let edited = files;
  for (const { find, replace } of edits) {
    if (timesFound(edited, find) !== 1) return undefined;
    edited = edited.map((file) => ({ ...file, text: file.text.split(find).join(replace) }));
  }
  return edited;
}

const REASONS: Record<Exclude<SetAside["reason"], "fails">, string> = {
  luck: "passes only by luck",
  endless: "does not end, or takes too long",
  "no assertion": "asserts nothing",
};
const MOST_NAMED = 8;
const LONGEST_TITLE = 100;

/** A line for each. `fails` finishes the sentence for a test that simply fails. */
export function setAsideLines(tests: SetAside[], fails: string): string[] {
  const lines = tests.slice(0, MOST_NAMED).map(({ file, title, reason }) => {
    const name = title === undefined ? `A test in ${file}` : `"${title.replace(/\s+/g, " ").slice(0, LONGEST_TITLE)}"`;
    return `${name} ${reason === "fails" ? fails : REASONS[reason]}.`;
  });
  return tests.length > MOST_NAMED ? [...lines, `… and ${tests.length - MOST_NAMED} more.`] : lines;
}
