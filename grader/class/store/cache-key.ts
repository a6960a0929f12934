import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type { Assignment } from "../../model/assignment/schema.js";
import { specifiersIn } from "../../model/assignment/suites.js";
import type { Job } from "../../model/job.js";
import type { SubmittedFile } from "../../model/file-types.js";
import { digestOf, digestOfFiles } from "../../util/files/digest.js";
import { readIfThere } from "../../util/files/file-tree.js";
import { packageRoot } from "../../util/package-root.js";
import { isIgnored } from "../../model/file-kinds.js";
import { RESULTS_MARKER, TERM_MARKER } from "../record/folder-layout.js";
import type { CacheKey } from "../record/record.js";

/** What is the same for every job of a class. */
export type JobSettings = Omit<Job, "files">;

let buildDigest: string | undefined;

/** `lastKey` is kept if it differs only in the build of rollcall. */
export function cacheKeyOf(
  { assignment, scope, seed, part, extraLint = [], solutions }: JobSettings,
  lastKey?: CacheKey,
): CacheKey {
  const own = {
    assignment: digestOf([...contentsOf(assignment.folder, ""), ...sharedHelpersOf(assignment)]),
    settings: digestOf([JSON.stringify([scope, seed, part, extraLint.toSorted(), ...(solutions ? [solutions] : [])])]),
  };
  if (own.assignment === lastKey?.assignment && own.settings === lastKey.settings) return lastKey;
  return { ...own, rollcall: digestOfBuild() };
}

export function digestOfBuild(): string {
  return (buildDigest ??= digestOf([
    ...["grader", "starter"].flatMap((folder) => [...contentsOf(path.join(packageRoot, "dist"), folder)]),
    ...toolVersions(),
  ]));
}

export function examinationKeyOf(cacheKey: CacheKey, files: SubmittedFile[]): string {
  return digestOf([JSON.stringify(cacheKey), digestOfFiles(files)]);
}

/** Each file's path and bytes. Samples are left out, since a grade depends on them only through a job's `solutions`. */
function* contentsOf(root: string, folder: string): Iterable<string | Uint8Array> {
  const names = fs.readdirSync(path.join(root, folder)).sort();
  if (names.includes(RESULTS_MARKER) || names.includes(TERM_MARKER)) return;
  for (const name of names.filter((one) => !isIgnored(one))) {
    const relative = path.posix.join(folder, name);
    const stats = fs.statSync(path.join(root, relative), { throwIfNoEntry: false });
    if (stats?.isFile()) yield* [relative, fs.readFileSync(path.join(root, relative))];
    else if (stats?.isDirectory() && relative !== "samples") yield* contentsOf(root, relative);
  }
}

/** The text of each helper that the suites import from outside the assignment's folder, directly or not. */
function* sharedHelpersOf({ folder, texts }: Assignment): Iterable<string> {
  const reached = new Map(Object.entries(texts).filter(([file]) => file.startsWith("tests/")));
  for (const [importer, text] of reached) {
    for (const name of specifiersIn(text)) {
      const file = path.posix.join(importer, "..", `${name.replace(/\.[jt]s$/, "")}.ts`);
      const helper = file.startsWith("../") && !reached.has(file) && readIfThere(path.join(folder, file))?.toString();
      if (!helper) continue;
      reached.set(file, helper);
      yield helper;
    }
  }
}

/** Another TypeScript or ESLint can give another verdict, and another Node can format a number differently. */
function toolVersions(): string[] {
  const manifest = path.join(packageRoot, "package.json");
  const { dependencies } = JSON.parse(fs.readFileSync(manifest, "utf8")) as { dependencies: Record<string, string> };
  const { resolve } = createRequire(manifest);
  const versions = Object.keys(dependencies).map((name) => {
    const installed = resolve.paths(name)?.map((folder) => path.join(folder, name, "package.json"));
    const found = installed?.find((file) => fs.existsSync(file));
    return found ? (JSON.parse(fs.readFileSync(found, "utf8")) as { version: string }).version : "";
  });
  return [process.versions.node.split(".")[0], ...versions];
}
