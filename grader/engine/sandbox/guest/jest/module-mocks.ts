// `jest.mock` and its kin, on the sandbox's table of modules.
import { ModuleMocker } from "jest-mock";
import { forgetModules, interceptImports, requireActual } from "../modules.js";

export const mocker: ModuleMocker = new ModuleMocker(globalThis);

/** A file's path, or a package's name. */
type Target = [id: string, isFile: boolean];

const factories = new Map<string, () => unknown>();
const made = new Map<string, unknown>();
let isProgramAbsent = false;

/** Can be called, constructed, read and looped over, and gives itself. */
const anything: object = new Proxy(function () {}, {
  get(_target, key) {
    if (key === Symbol.toPrimitive || key === "toJSON") return () => "…";
    if (key === Symbol.iterator) return () => [anything].values();
    return key === "then" ? undefined : anything;
  },
  set: () => true,
  apply: () => anything,
  construct: () => anything,
});

/** Lets a suite be loaded with no program, so that no program decides which tests there are. */
export function standInForProgram(): void {
  isProgramAbsent = true;
}

interceptImports((...target) => (factories.has(keyOf(target)) ? mockOf(target) : actual(target)));

function keyOf([id, isFile]: Target): string {
  return isFile ? `file ${id}` : `package ${String(id).replace(/^node:/, "")}`;
}

function mockOf(target: Target): unknown {
  const key = keyOf(target);
  if (!made.has(key)) made.set(key, (factories.get(key) ?? (() => automaticMock(target)))());
  return made.get(key);
}

function actual([id, isFile]: Target): unknown {
  return isProgramAbsent && !isFile && id.startsWith(".") ? anything : requireActual(id, isFile);
}

function automaticMock(target: Target): unknown {
  const exports = actual(target);
  return exports === anything ? anything : mocker.generateFromMetadata(mocker.getMetadata(exports)!);
}

function resetModules(): void {
  forgetModules();
  made.clear();
}

/** `imports` gives the path behind each relative import of the file that calls these. */
export function moduleMethods(imports: Record<string, string>): Record<string, (...args: never[]) => unknown> {
  const targetOf = (specifier: string): Target =>
    Object.hasOwn(imports, specifier) ? [imports[specifier], true] : [specifier, false];
  const mock = (specifier: string, factory?: () => unknown): void => {
    const target = targetOf(specifier);
    factories.set(keyOf(target), factory ?? (() => automaticMock(target)));
    made.delete(keyOf(target));
  };
  const unmock = (specifier: string): void => void factories.delete(keyOf(targetOf(specifier)));
  return {
    mock,
    doMock: mock,
    unstable_mockModule: mock,
    unmock,
    dontMock: unmock,
    requireActual: (specifier: string) => actual(targetOf(specifier)),
    requireMock: (specifier: string) => mockOf(targetOf(specifier)),
    createMockFromModule: (specifier: string) => automaticMock(targetOf(specifier)),
    resetModules,
    isolateModules(work: () => void): void {
      resetModules();
      work();
      resetModules();
    },
  };
}
