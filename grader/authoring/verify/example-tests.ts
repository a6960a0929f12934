// Whether the unit tests that come with the starter pass for a student who has written the reference.
import { execFile } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import os from "node:os";
import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { Assignment } from "../../model/assignment/schema.js";
import { pathsUnder, readTree, writeWhole } from "../../util/files/file-tree.js";
import { remove } from "../../util/files/remove.js";
import { packageRoot } from "../../util/package-root.js";
import { jestSettings } from "../../workspace/tools/jest-settings.js";

const UNIT_TEST = /\.test\.([jt]sx?|[cm]js)$/;
/** Jest cannot interrupt a loop that never ends. */
const MOST_MINUTES = 5;
const MOST_LINES = 20;

export async function exampleTestProblems(assignment: Assignment): Promise<string[]> {
  const [starter, reference] = ["starter", "reference"].map((name) => path.join(assignment.folder, name));
  const examples = pathsUnder(starter).filter((file) => UNIT_TEST.test(file));
  if (examples.length === 0) return [];

  const solution = pathsUnder(reference).filter((file) => !UNIT_TEST.test(file));
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "rollcall-verify-")));
  try {
    for (const [file, bytes] of new Map([...readTree(starter), ...readTree(reference, solution)])) {
      writeWhole(path.join(root, assignment.id, file), bytes);
    }
    const failure = await jestFailure(root, assignment);
    if (failure === undefined) return [];
    const files = examples.map((file) => `starter/${file}`).join(", ");
    return [`${files}: an example test fails on the reference. Mend one or the other.\n${failure}`];
  } finally {
    remove(root);
  }
}

/** Runs jest as `npm test` does in a workspace. Returns what it says, if a test fails. */
function jestFailure(root: string, assignment: Assignment): Promise<string | undefined> {
  const { resolve: locate } = createRequire(path.join(packageRoot, "package.json"));
  const settings = {
    ...jestSettings(root, [assignment], ""),
    cacheDirectory: path.join(root, ".cache"),
    // A workspace has React beside its assignments, and this folder has nothing installed.
    modulePaths: locate.paths("react"),
  };
  const config = path.join(root, "jest.config.json");
  fs.writeFileSync(config, JSON.stringify(settings));
  const args = [locate("jest/bin/jest"), "--config", config, "--runInBand", "--silent", "--noStackTrace"];
  return new Promise((resolve) => {
    execFile(process.execPath, args, { cwd: root, timeout: MOST_MINUTES * 60_000 }, (error, _output, report) => {
      if (error === null) resolve(undefined);
      else resolve(error.killed ? `It was stopped after ${MOST_MINUTES} minutes.` : failuresIn(report));
    });
  });
}

/** Jest marks each failure with a dot, and ends with its totals. */
function failuresIn(report: string): string {
  const text = stripVTControlCharacters(report);
  const [failures] = /^ *●[^]*?(?=^Test Suites:)/m.exec(text) ?? [text];
  const lines = failures.split("\n").filter((line) => line.trim() !== "");
  return lines.slice(0, MOST_LINES).join("\n");
}
