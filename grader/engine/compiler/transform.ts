// The one transform. `grade`, `check`, `run` and students' own jest all use it, so all four see the same program.
import MagicString from "magic-string";
import ts = require("typescript");
import { emit, loadError } from "./emit.js";
import { addHooks, guardTopLevel, watchTopLevelCalls } from "./instrument.js";
import { addLoopProbes } from "./loop-probes.js";
import { dropMainCalls } from "./main-calls.js";
import { addForgottenExports, asCommonJs, replaceModuleSyntax } from "./module-syntax.js";
import { outlineOf, type Outline } from "./outline.js";
import { repair, type BrokenPiece } from "./repair/repair.js";
import { mapBeforeEdits } from "./source-map.js";
import { exportedNames, parse, syntaxErrorsOf, type SourceText } from "./syntax.js";

export interface TransformedFile {
  /** CommonJS. */
  code: string;
  /** It has an `await` at its top level, so it must be the body of an async function. */
  isAsync?: boolean;
  /** A source map, as JSON. */
  map: string;
  /** What the code passes to `require`. Imports of types alone are gone. */
  imports: string[];
  notes: string[];
  /** The declarations that were replaced with stubs that throw. */
  broken: BrokenPiece[];
  /** The source with those stubs in it. */
  repairedText: string;
  /** Not even the repaired file would load, so the code only throws. */
  isBeyondRepair: boolean;
  outline: Outline;
}

export interface TransformOptions {
  /** Adds the hooks that the sandbox needs. Code with them runs nowhere else. */
  forSandbox?: boolean;
  /** For the search for a faulty line, which edits the loops and has its own way to stop them. */
  withoutLoopProbes?: boolean;
  /** Adds only the probes in loops, which need a `__rollcall` to report to. */
  probesLoops?: boolean;
  /** The assignment is in JavaScript, so a file with no `import` and no `export` is CommonJS, as it is in Node. */
  isJavaScript?: boolean;
  /** The file runs from top to bottom, its own call of `main` included. */
  isScript?: boolean;
  /** An `await` at the top level waits. */
  mayWait?: boolean;
}

/** `declares` is the file's list in assignment.yaml. Every line keeps its number. */
export function transformFile(source: SourceText, declares: string[], options: TransformOptions = {}): TransformedFile {
  const asWritten = tryTransform(source, declares, options);
  if (typeof asWritten !== "string") return asWritten;

  const { text, broken } = repair(source);
  const repaired = tryTransform({ path: source.path, text }, declares, options);
  if (typeof repaired !== "string") return { ...repaired, broken };

  const message = `${source.path} cannot run, because of a syntax error: ${repaired}`;
  return {
    ...emit({ path: source.path, text: `throw new SyntaxError(${JSON.stringify(message)});` }),
    imports: [],
    notes: [],
    broken: broken.length > 0 ? broken : [{ line: 1, reason: repaired }],
    repairedText: text,
    isBeyondRepair: true,
    outline: { functions: [], loops: [] },
  };
}

/** Gives the reason instead, if the result would not load. */
function tryTransform(
  source: SourceText,
  declares: string[],
  { forSandbox, probesLoops, withoutLoopProbes, isJavaScript = false, isScript, mayWait }: TransformOptions,
): TransformedFile | string {
  const file = parse({ path: source.path, text: source.text.replace(/^#!/, "//") });
  const [syntaxError] = syntaxErrorsOf(file);
  if (syntaxError) return ts.flattenDiagnosticMessageText(syntaxError.messageText, " ");

  const edits = new MagicString(file.text);
  const dropped = isScript ? new Set<ts.Node>() : dropMainCalls(file, edits, exportedNames(file).get("main") ?? "main");
  const isAsync = replaceModuleSyntax(file, edits, dropped, mayWait);
  const isCommonJs = isJavaScript && !isAsync && !ts.isExternalModule(file);
  if (forSandbox) {
    addHooks(file, edits, declares);
    if (!withoutLoopProbes) addLoopProbes(file, edits, source.path, dropped);
    if (isScript) watchTopLevelCalls(file, edits);
    guardTopLevel(file, edits, source.path, dropped);
  } else if (probesLoops) addLoopProbes(file, edits, source.path, dropped);
  const notes = addForgottenExports(file, edits, declares, { path: source.path, isCommonJs });

  const { code: strict, map } = emit({ path: source.path, text: edits.toString() });
  const code = isCommonJs ? asCommonJs(strict, file) : strict;
  return (
    loadError(isAsync ? `async () => {${code}\n}` : code) ?? {
      code,
      ...(isAsync && { isAsync }),
      // The sandbox reports only lines.
      map: forSandbox ? map : mapBeforeEdits(map, edits),
      imports: [...new Set([...code.matchAll(/\brequire\(["']([^"'\n]+)["']\)/g)].map((match) => match[1]))],
      notes,
      broken: [],
      repairedText: source.text,
      isBeyondRepair: false,
      outline: outlineOf(file),
    }
  );
}
