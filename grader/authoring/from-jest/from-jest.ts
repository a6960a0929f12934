// `new --from-jest`: an assignment from a folder of jest suites and the code that they import.
import fs from "node:fs";
import path from "node:path";
import { stringify } from "yaml";
import type { Engine } from "../../engine/runner/engine.js";
import { LOADS } from "../../engine/sandbox/jest-protocol.js";
import { loadAssignment } from "../../host/load-assignment.js";
import type { Assignment } from "../../model/assignment/schema.js";
import { filesReachedFrom, suitesOf, suiteTexts } from "../../model/assignment/suites.js";
import { checkText } from "../../model/feedback-text.js";
import type { Verdict } from "../../model/job.js";
import { TESTS_CRITERION } from "../../model/student-tests.js";
import { readIfThere, writeWhole } from "../../util/files/file-tree.js";
import { groupBy } from "../../util/lists/group-by.js";
import { counted } from "../../util/text/counted.js";
import { asTerminalText } from "../../util/text/terminal-text.js";
import { UserError } from "../../util/user-error.js";
import { addEditorSupport, makeFolder, nextSteps } from "../new-assignment.js";
import { layOut, type Layout } from "./lay-out.js";
import { readProject } from "./read-project.js";
import { failuresIn, trySolution, type Settings, type Trial } from "./try-solution.js";

const SPECS = [".docs/instructions.md", "spec.md", "instructions.md", "README.md", "readme.md"];

export interface FromJestOptions {
  folder: string;
  /** With these, the folder's code is the starter. Without, it is the solution. */
  solution?: string[];
  /** The solution has met the limit on steps, and is tried with more. That can take minutes. */
  onSlow?(): void;
}

/** Makes the folder, whole or not at all, and returns what to tell the author. */
export async function newFromJest(target: string, options: FromJestOptions, engine: Engine): Promise<string> {
  const layout = layOut(readProject(options.folder), options.solution);
  const { tree, files, provided } = layout;
  const summary = `Complete ${listOf(files.map(({ name }) => name))}`;
  let notes: string[] = [];
  await makeFolder(target, async (folder, id) => {
    const write = (file: string, contents: string | Uint8Array): void =>
      writeWhole(path.join(folder, file), Buffer.from(contents));
    const writeManifest = (settings: Settings, criteria: object[]): void => {
      const given = provided.length > 0 ? { provided } : {};
      write(
        "assignment.yaml",
        stringify({ formatVersion: 1, title: id, summary, ...settings, files, ...given, criteria }),
      );
    };
    for (const [file, bytes] of tree) write(file, bytes);
    const spec = SPECS.map((file) => path.join(options.folder, file)).find((file) => fs.existsSync(file));
    write("spec.md", (spec && readIfThere(spec)) || `# ${id}\n\n${summary}, so that the tests pass.\n`);

    // With no real criterion yet, each verdict's criterion is its test's outermost describe, or else its file.
    writeManifest({}, [{ id: "noCriterionYet", title: "", points: 0 }]);
    const assignment = loadAssignment(folder);
    const trial = await trySolution(assignment, engine, options.onSlow);
    if (trial.verdicts.length === 0)
      throw new UserError(
        ["The suites ran no test on the solution. Check that jest runs them.", ...trial.notes].join("\n"),
      );
    const unloaded = trial.verdicts.find(({ name }) => name === LOADS);
    if (unloaded)
      throw new UserError(
        `The suite ${unloaded.criterion} stops before its tests. Mend it, and start again.\n${unloaded.message}`,
      );
    writeManifest(trial.settings, criteriaFor(trial.verdicts));
    addEditorSupport(folder, { hasJestPreset: false });
    notes = notesOn(assignment, layout, trial, options);
  });
  return asTerminalText(
    nextSteps(target, `from the suites in ${options.folder}`, [
      ...notes,
      "Read starter/ and spec.md before you hand them out, and set the points in assignment.yaml.",
    ]),
  );
}

/** One for each outermost `describe`, with a point for each test. */
function criteriaFor(verdicts: Verdict[]): object[] {
  // A course adds this criterion when it grades students' own tests.
  const ids = new Set([TESTS_CRITERION]);
  return [...groupBy(verdicts, ({ criterion }) => criterion)].map(([title, tests]) => {
    const words = title
      .normalize("NFD")
      .replace(/\p{M}|\.(test|spec)\.\w+$/gu, "")
      .match(/[A-Za-z]\w*/g) ?? ["checks"];
    const stem = words.slice(0, 4).join("-");
    let id = stem;
    for (let number = 2; ids.has(id.toLowerCase()); number++) id = `${stem}-${number}`;
    ids.add(id.toLowerCase());
    return { id, title, points: tests.length, describes: [title] };
  });
}

function notesOn(
  assignment: Assignment,
  { provided, withheld }: Layout,
  trial: Trial,
  options: FromJestOptions,
): string[] {
  const { verdicts, settings } = trial;
  const suites = (visibility: string): string[] =>
    suitesOf(assignment).flatMap((suite) => (suite.visibility === visibility ? suite.path : []));
  const tests = suiteTexts(assignment);
  const publicTests = new Set(suites("public").flatMap((suite) => filesReachedFrom(suite, tests)));
  const given = [...publicTests, ...provided.map((file) => `starter/${file}`)];
  const kept = [
    ...Object.keys(tests).filter((file) => !publicTests.has(file)),
    ...withheld.map((file) => `reference/${file}`),
  ];
  const [failure] = failuresIn(trial);
  return [
    `It has ${counted(verdicts.length, "test")}, worth a point each.`,
    settings.countSkipped && "Skipped tests count too: see countSkipped in assignment.yaml.",
    settings.stillSkipped &&
      `These stay skipped, since the solution fails them or meets a limit:\n  ${settings.stillSkipped.join("\n  ")}`,
    settings.stepBudget && "The solution is slow, so stepBudget gives every program more steps.",
    given.length > 0 && `Students get ${listOf(given)}.`,
    kept.length > 0 && `They do not get ${listOf(kept)}.`,
    suites("hidden").length === 0 && 'To keep a suite from them, put "hidden" in its name.',
    suites("public").length === 0 && 'So they can run no check. To give them a suite, take "hidden" out of its path.',
    !failure &&
      !verdicts.some(({ showsWork }) => showsWork) &&
      "The starter already passes every test, so nobody can earn a point. Take from it what students are to write.",
    failure && `\nThe solution fails ${failuresIn(trial).length} of the tests, such as:\n${checkText(failure)}`,
    failure &&
      (options.solution
        ? "Mend it in reference/.\n"
        : "If that code is only the starter, start again with --solution FILE.\n"),
  ].filter((note) => typeof note === "string");
}

function listOf(names: string[]): string {
  return new Intl.ListFormat("en-GB").format(names);
}
