// The rule for several attempts: the latest copy of each file counts, and a file with no work in it replaces nothing.
import path from "node:path";
import type { Assignment } from "../../../model/assignment/schema.js";
import { isScript } from "../relative-imports.js";
import { hasRequiredName, importFinder, isUsable, MAX_IMPORTED, roleOf, type UploadedFile } from "./uploaded-file.js";

/** Two different versions of one file. */
export interface Versions {
  later: UploadedFile;
  earlier: UploadedFile;
  /** `name`: the later has the earlier's name or the required one. `role`: it only declares as much. */
  replacedBy?: "name" | "role";
}

export interface LatestFiles {
  /** The earliest attempt's come first. */
  files: UploadedFile[];
  /** Those of them that stand for a required file, and what they import. */
  program: UploadedFile[];
  versions: Versions[];
}

/** Says whether two files are versions of one. */
type Comparison = (later: UploadedFile, earlier: UploadedFile) => Versions | undefined;

export function latestFiles(latestFirst: UploadedFile[][], assignment: Assignment): LatestFiles {
  const versions: Versions[] = [];
  const kept = new Set<UploadedFile>();
  for (const attempt of latestFirst) {
    const laterFiles = [...kept];
    let files = attempt.filter(isUsable);
    // Each step sees only the files that the one before left, since a replaced file's imports no longer count.
    for (const step of laterFiles.length > 0 ? [byName, byNumberedName, byRole] : []) {
      const compare = step([...laterFiles, ...files], assignment);
      files = files.filter((earlier) => {
        const found = laterFiles.flatMap((later) => compare(later, earlier) ?? []);
        const replaced = found.find(({ replacedBy }) => replacedBy);
        if (found.length > 0) versions.push(replaced ?? found[0]);
        return !replaced;
      });
    }
    for (const file of files) kept.add(file);
  }
  // The engine tells the student what is wrong with a file, unless another attempt has a copy.
  for (const file of latestFirst.flat().filter((one) => !isUsable(one))) {
    if (![...kept].some(({ age, original }) => age !== file.age && original === file.original)) kept.add(file);
  }
  const earliestFirst = latestFirst.toReversed().flat();
  const files = earliestFirst.filter((file) => kept.has(file));
  const programs = programsOf(files);
  const required = programs.filter(([file, ...imported]) => roleOf(file, imported, assignment));
  const program = [...new Set((required.length > 0 ? required : programs).flat())];
  return {
    files: withImportsInPlace(files, program),
    program,
    versions: versions.filter(({ later, earlier }) => later.text !== earlier.text),
  };
}

function byName(): Comparison {
  return (later, earlier) => (nameOf(later) === nameOf(earlier) ? { later, earlier, replacedBy: "name" } : undefined);
}

/** Platforms and browsers number a name that is used again. `step-1.ts` and `step-2.ts` may be two files, though. */
function byNumberedName(files: UploadedFile[], assignment: Assignment): Comparison {
  const areOneProgram = oneProgramTest(programsOf(files));
  return (later, earlier) => {
    const { original } = earlier;
    if (later.original !== original) return undefined;
    const isAgain =
      hasRequiredName(earlier, assignment) || !isScript(original) || [later, earlier].map(nameOf).includes(original);
    return isAgain && !areOneProgram(later, earlier) ? { later, earlier, replacedBy: "name" } : undefined;
  };
}

/** Two files that stand for the same required one. The later replaces the earlier unless it declares less. */
function byRole(files: UploadedFile[], assignment: Assignment): Comparison {
  const programs = programsOf(files);
  const areOneProgram = oneProgramTest(programs);
  const roles = new Map(programs.map(([file, ...imported]) => [file, roleOf(file, imported, assignment)]));
  return (later, earlier) => {
    const [role, earlierRole] = [roles.get(later), roles.get(earlier)];
    if (!role || role.required !== earlierRole?.required) return undefined;
    if (later.text === earlier.text || areOneProgram(later, earlier)) return undefined;
    if (hasRequiredName(later, assignment)) return { later, earlier, replacedBy: "name" };
    return { later, earlier, ...(role.share >= earlierRole.share && { replacedBy: "role" }) };
  };
}

/** Makes a function that tells whether one file imports the other, or a third imports both. */
function oneProgramTest(programs: UploadedFile[][]): (a: UploadedFile, b: UploadedFile) => boolean {
  const companions = new Map<UploadedFile, Set<UploadedFile>>();
  return (a, b) => {
    if (!companions.has(a)) companions.set(a, new Set(programs.filter((program) => program.includes(a)).flat()));
    return companions.get(a)!.has(b);
  };
}

/** Each file, followed by all that it imports, directly or not. */
function programsOf(all: UploadedFile[]): UploadedFile[][] {
  const files = all.filter(({ kind }) => kind === "work");
  const importsOf = importFinder(files);
  const imports = new Map(files.map((file) => [file, importsOf(file)]));
  return files.map((first) => {
    const reached = new Set([first]);
    for (const file of reached) {
      if (reached.size <= MAX_IMPORTED) for (const [, target] of imports.get(file) ?? []) reached.add(target);
    }
    return [...reached];
  });
}

/** A file that was sent on its own belongs in the folder where the rest of the program looks for it. */
function withImportsInPlace(files: UploadedFile[], work: UploadedFile[]): UploadedFile[] {
  if (work.every(({ age }) => age === work[0].age)) return files;
  const importsOf = importFinder(work);
  const paths = new Map<UploadedFile, string>();
  const visited = new Set<UploadedFile>();
  const taken = new Set(files.map((file) => file.path));
  for (const program of programsOf(work).sort((a, b) => b.length - a.length)) {
    for (const file of program) {
      if (visited.has(file)) continue;
      visited.add(file);
      const from = paths.get(file) ?? file.path;
      paths.set(file, from);
      for (const [specifier, target] of importsOf(file).filter(([, one]) => !paths.has(one))) {
        const wanted = path.posix.join(from, "..", specifier, "..", path.posix.basename(target.path));
        const isIndex = nameOf(target).startsWith("index.");
        const stays = isIndex || taken.has(wanted) || wanted.toLowerCase() === target.path.toLowerCase();
        paths.set(target, stays ? target.path : wanted);
        taken.add(wanted);
      }
    }
  }
  return files.map((file) => ({ ...file, path: paths.get(file) ?? file.path }));
}

function nameOf(file: UploadedFile): string {
  return path.posix.basename(file.path).toLowerCase();
}
