// What a suite's files get, as globals or from @jest/globals. They are parameters, so no program can see them.
import { assert, strictAssert } from "./assert.js";
import { declarations } from "./declare.js";
import { expect } from "./expect.js";
import { timerMethods } from "./fake-timers.js";
import { mocker, moduleMethods } from "./module-mocks.js";
import { setDefaultTimeout } from "./runner.js";
import { startScripts } from "./scripted.js";

type Require = (specifier: string) => unknown;

const MOCKER_METHODS = [
  ...["fn", "spyOn", "replaceProperty", "isMockFunction", "mocked"],
  ...["clearAllMocks", "resetAllMocks", "restoreAllMocks"],
] as const;

/** What a suite may import and a program may not. */
const suitePackages = new Map<string, object>([
  ["assert", assert],
  ["assert/strict", strictAssert],
  ["expect", { __esModule: true, default: expect, expect }],
]);

export function globalsFor(imports: Record<string, string>, require: Require): object {
  const methods = {
    ...Object.fromEntries(MOCKER_METHODS.map((name) => [name, mocker[name].bind(mocker)])),
    ...moduleMethods(imports),
    ...timerMethods,
    setTimeout: setDefaultTimeout,
    // Runs are deterministic, so a retry would change nothing.
    retryTimes: (): void => {},
  };
  // A method with nothing to return gives `jest`, so that calls can be chained.
  const jest: object = Object.fromEntries(
    Object.entries(methods).map(([name, method]) => [
      name,
      (...args: unknown[]): unknown => Reflect.apply(method, undefined, args) ?? jest,
    ]),
  );
  const globals = { ...declarations, expect, jest };
  const requireInSuite: Require = (specifier) => {
    if (specifier === "rollcall/scripted") return startScripts();
    return specifier === "@jest/globals"
      ? globals
      : (suitePackages.get(specifier.replace(/^node:/, "")) ?? require(specifier));
  };
  return { ...globals, require: requireInSuite };
}
