// Evaluates a suite file as jest would, without the search for files, the cache on disk and the new global object
// that make a call of jest cost more than all of a submission's checks.
import { dirname, join, resolve } from "pathe";
import type { Assignment } from "../../model/assignment/schema.js";
import { casesIn, isTable } from "../../model/assignment/tables.js";
import { host } from "../platform/host.js";
import * as testing from "../testing/index.js";
import { compiledSuiteFile, resolveSuiteImport } from "../testing/suite-files.js";
import { explainingExpect } from "./explaining-expect.js";
import { runCase } from "./tables/run-case.js";

type ModuleFunction = (...parameters: unknown[]) => void;

const { circus, expect } = host().loadJest();
const { describe, test, it, beforeAll, beforeEach, afterAll, afterEach } = circus;
const jestGlobals = {
  describe,
  test,
  it,
  beforeAll,
  beforeEach,
  afterAll,
  afterEach,
  expect: explainingExpect(expect),
};
const PARAMETERS = ["module", "exports", "require", "__filename", "__dirname", ...Object.keys(jestGlobals)];

/** By their code. */
const functions = new Map<string, ModuleFunction>();

/** Registers the checks of a file, such as `tests/public.test.ts`, with jest's runner. It and its helpers start afresh. */
export function loadSuite(assignment: Assignment, suitePath: string): void {
  if (isTable(suitePath)) return loadTable(assignment, suitePath);
  const loaded = new Map<string, { exports: object }>();

  /** Undefined if there is no such file. */
  function load(path: string): object | undefined {
    if (loaded.has(path)) return loaded.get(path)?.exports;
    const code = compiledSuiteFile(assignment, path);
    if (code === undefined) return undefined;
    const module = { exports: {} };
    loaded.set(path, module);

    const file = resolve(assignment.folder, path);
    const requireFromSuite = (specifier: string): unknown => {
      if (specifier === "rollcall/testing") return testing;
      if (specifier === "@jest/globals") return jestGlobals;
      const data = specifier.endsWith(".json") ? assignment.texts[join(dirname(path), specifier)] : undefined;
      if (data !== undefined) return JSON.parse(data);
      const helper = specifier.startsWith(".") ? load(resolveSuiteImport(specifier, path)) : undefined;
      return helper ?? host().requireForSuite(specifier, file);
    };
    functionOf(code, file)(
      module,
      module.exports,
      requireFromSuite,
      file,
      dirname(file),
      ...Object.values(jestGlobals),
    );
    return module.exports;
  }

  load(suitePath);
}

function loadTable(assignment: Assignment, path: string): void {
  for (const each of casesIn(assignment, path)) describe(each.criterion, () => test(each.name, () => runCase(each)));
}

function functionOf(code: string, file: string): ModuleFunction {
  if (!functions.has(code)) {
    functions.set(code, new Function(...PARAMETERS, `${code}\n//# sourceURL=${encodeURI(file)}`) as ModuleFunction);
  }
  return functions.get(code)!;
}
