// Evaluates a suite file as jest would, without the search for files, the cache on disk and the new global object
// that make a call of jest cost more than all of a submission's checks.
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import vm from "node:vm";
import circus = require("jest-circus");
import { emit } from "../compiler/emit.js";
import { decodeText } from "../../util/text/decode.js";
import * as testing from "../testing/index.js";
import { explainingExpect } from "./explaining-expect.js";

const { describe, test, it, beforeAll, beforeEach, afterAll, afterEach } = circus;
const jestGlobals = { describe, test, it, beforeAll, beforeEach, afterAll, afterEach, expect: explainingExpect };
const PARAMETERS = ["exports", "require", "__filename", "__dirname", ...Object.keys(jestGlobals)];

const compiled = new Map<string, ReturnType<typeof vm.compileFunction>>();

/** Registers the file's checks with jest's runner. The file and its helpers start afresh each time. */
export function loadSuite(file: string, loaded = new Map<string, object>()): object {
  const exports = loaded.get(file) ?? {};
  if (loaded.has(file)) return exports;
  loaded.set(file, exports);

  const requireFromSuite = (specifier: string): unknown => {
    if (specifier === "rollcall/testing") return testing;
    if (specifier === "@jest/globals") return jestGlobals;
    const helper = path.resolve(file, "..", `${specifier.replace(/\.[jt]s$/, "")}.ts`);
    const isHelper = specifier.startsWith(".") && (compiled.has(helper) || fs.existsSync(helper));
    return isHelper ? loadSuite(helper, loaded) : createRequire(file)(specifier);
  };
  functionFor(file)(exports, requireFromSuite, file, path.dirname(file), ...Object.values(jestGlobals));
  return exports;
}

function functionFor(file: string): ReturnType<typeof vm.compileFunction> {
  let suite = compiled.get(file);
  if (suite === undefined) {
    const { code } = emit({ path: path.basename(file), text: decodeText(fs.readFileSync(file)) });
    compiled.set(file, (suite = vm.compileFunction(code, PARAMETERS, { filename: file })));
  }
  return suite;
}
