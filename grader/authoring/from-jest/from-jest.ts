// `new --from-jest`: an assignment from a folder of jest suites and the code that they import.
import fs from "node:fs";
import path from "node:path";
import { stringify } from "yaml";
import type { Engine } from "../../engine/runner/engine.js";
import { loadAssignment } from "../../host/load-assignment.js";
import { readFolder } from "../../host/read-folder.js";
import type { Assignment } from "../../model/assignment/schema.js";
import { suitesOf } from "../../model/assignment/suites.js";
import { checkText } from "../../model/feedback-text.js";
import type { Verdict } from "../../model/job.js";
import { writeWhole } from "../../util/files/file-tree.js";
import { decodeLines } from "../../util/text/decode.js";
import { UserError } from "../../util/user-error.js";
import { addEditorSupport, makeFolder, nextSteps } from "../new-assignment.js";
import { declaredNames, starterOf } from "./make-starter.js";
import { readProject, type JestProject } from "./read-project.js";

const SPECS = [".docs/instructions.md", "spec.md", "instructions.md", "README.md"];
/** Tried in turn while a limit stops the solution. */
const STEP_BUDGETS = [200_000_000, 1_000_000_000];

type Settings = Pick<Assignment, "countSkipped" | "stepBudget">;

export interface FromJestOptions {
  folder: string;
  /** With these, the folder's code is the starter. Without, it is the solution. */
  solution?: string[];
}

/** Makes the folder, whole or not at all, and returns what to tell the author. */
export async function newFromJest(target: string, options: FromJestOptions, engine: Engine): Promise<string> {
  const project = readProject(options.folder);
  const notes: string[] = [];
  await makeFolder(target, async (folder, id) => {
    const write = (file: string, contents: string | Uint8Array): void =>
      writeWhole(path.join(folder, file), Buffer.from(contents));
    const original = (file: string): Buffer => fs.readFileSync(path.join(options.folder, file));
    const solution = solutionOf(project, options.solution ?? []);

    for (const file of project.testFiles) write(`tests/${file.replace(/^tests\//, "")}`, original(file));
    for (const [name, text] of solution) write(`reference/${name}`, text);
    const files = project.codeFiles.map((file) => {
      const name = path.basename(file);
      const source = { path: name, text: solution.get(name)! };
      write(`starter/${name}`, options.solution ? original(file) : starterOf(source));
      return { name, declares: declaredNames(source) };
    });
    const spec = SPECS.find((file) => fs.existsSync(path.join(options.folder, file)));
    const names = new Intl.ListFormat("en").format(files.map(({ name }) => name));
    write("spec.md", spec ? original(spec) : `# ${id}\n\nComplete ${names}, so that the tests pass.\n`);

    const writeManifest = (settings: Settings, criteria: object[]): void =>
      write(
        "assignment.yaml",
        stringify({ formatVersion: 1, title: id, summary: `Complete ${names}`, ...settings, files, criteria }),
      );
    // A test that no criterion claims reports its outermost describe, or else its file.
    writeManifest({}, [{ id: "noCriterionYet", title: "", points: 0 }]);
    const assignment = loadAssignment(folder);
    const { settings, verdicts } = await trySolution(assignment, engine, notes);
    writeManifest(settings, criteriaFor(verdicts));
    addEditorSupport(folder, { hasJestPreset: false });

    for (const { path: file, visibility } of suitesOf(assignment)) notes.push(`${file} is ${visibility}.`);
    notes.push(
      `Each of the ${verdicts.length} tests is worth a point. To hide a suite, put "hidden" in its file's name.`,
    );
  });
  return nextSteps(target, `from the suites in ${options.folder}`, [
    ...notes,
    "Read starter/ and spec.md before you hand them out, and set the points in assignment.yaml. After each change, run:",
  ]);
}

/** The reference's files, by name. A solution's file replaces the one of its name, or else the one that is most like it. */
function solutionOf({ texts, codeFiles }: JestProject, given: string[]): Map<string, string> {
  const solution = new Map(codeFiles.map((file) => [path.basename(file), texts[file]]));
  const unsolved = new Set([...solution.keys()].filter((name) => !given.some((file) => path.basename(file) === name)));
  for (const file of given) {
    if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile())
      throw new UserError(`The solution ${file} is not a file. Give its path from the folder that you are in.`);
    const text = decodeLines(fs.readFileSync(file));
    const words = new Set(text.split(/[^\w$]+/));
    const likeness = (name: string): number =>
      declaredNames({ path: name, text: solution.get(name)! }).filter((each) => words.has(each.split(".")[0])).length;
    const own = path.basename(file);
    const name = solution.has(own) ? own : ([...unsolved].sort((a, b) => likeness(b) - likeness(a))[0] ?? own);
    unsolved.delete(name);
    solution.set(name, text);
  }
  return solution;
}

/** Finds the settings under which the solution passes the most tests. */
async function trySolution(
  assignment: Assignment,
  engine: Engine,
  notes: string[],
): Promise<{ settings: Settings; verdicts: Verdict[] }> {
  const files = readFolder(path.join(assignment.folder, "reference"));
  const attempt = async (
    settings: Settings,
  ): Promise<{ settings: Settings; verdicts: Verdict[]; failed: Verdict[]; isSlow: boolean }> => {
    const examination = await engine.examine({ assignment: { ...assignment, ...settings }, files, scope: "all" });
    const { verdicts, flags } = examination;
    if (verdicts.length === 0)
      throw new UserError(
        ["The suites ran no test on the solution. Check that jest itself runs them.", ...examination.notes].join("\n"),
      );
    const failed = verdicts.filter(({ status }) => status === "failed");
    return { settings, verdicts, failed, isSlow: flags.some((flag) => flag.includes("being slow")) };
  };

  const hasSkipped = suitesOf(assignment).some((suite) =>
    /\bx(it|test|describe)\s*[(.]/.test(assignment.texts[suite.path]),
  );
  let best = await attempt(hasSkipped ? { countSkipped: true } : {});
  for (const stepBudget of STEP_BUDGETS) if (best.isSlow) best = await attempt({ ...best.settings, stepBudget });
  if (hasSkipped && best.failed.length > 0 && !best.isSlow) {
    const without = await attempt({ ...best.settings, countSkipped: false }).catch(() => best);
    if (without.failed.length === 0) {
      notes.push(`Tests marked xit do not count, since the solution fails "${best.failed[0].name}".`);
      best = without;
    }
  }
  if (best.settings.countSkipped) notes.push("Tests marked xit count, since countSkipped is on.");
  if (best.failed.length > 0)
    notes.push(
      `The solution fails ${best.failed.length} of the tests. If it is only a starter, give --solution.\n${checkText(best.failed[0])}`,
    );
  return best;
}

function criteriaFor(verdicts: Verdict[]): object[] {
  const ids = new Set<string>();
  return [...new Set(verdicts.map(({ criterion }) => criterion))].map((title) => {
    const words = title.replace(/\.(test|spec)\.\w+$/, "").match(/[A-Za-z]\w*/g) ?? ["tests"];
    const stem = words.slice(0, 4).join("-");
    let id = stem;
    for (let number = 2; ids.has(id); number++) id = `${stem}-${number}`;
    ids.add(id);
    return { id, title, points: verdicts.filter(({ criterion }) => criterion === title).length, describes: [title] };
  });
}
