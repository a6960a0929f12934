// The one transform. `grade`, `check`, `run` and students' own jest all use it, so all four see the same program.
import MagicString from "magic-string";
import ts = require("typescript");
import { declarationOf } from "../../model/assignment/required-names.js";
import { emit, loadError } from "./emit.js";
import { addHooks, guardTopLevel } from "./instrument.js";
import { addLoopProbes } from "./loop-probes.js";
import { dropMainCalls } from "./main-calls.js";
import { outlineOf, type Outline } from "./outline.js";
import { repair, type BrokenPiece } from "./repair/repair.js";
import { exportedNames, parse, syntaxErrorsOf, topLevelNames, walk, type SourceText } from "./syntax.js";

export interface TransformedFile {
  /** CommonJS. */
  code: string;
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
  { forSandbox, probesLoops, withoutLoopProbes }: TransformOptions,
): TransformedFile | string {
  const file = parse({ path: source.path, text: source.text.replace(/^#!/, "//") });
  const [syntaxError] = syntaxErrorsOf(file);
  if (syntaxError) return ts.flattenDiagnosticMessageText(syntaxError.messageText, " ");

  const edits = new MagicString(file.text);
  const dropped = dropMainCalls(file, edits, exportedNames(file).get("main") ?? "main");
  replaceModuleSyntax(file, edits, source.path, dropped);
  if (forSandbox) {
    addHooks(file, edits, declares);
    if (!withoutLoopProbes) addLoopProbes(file, edits, source.path, dropped);
    guardTopLevel(file, edits, source.path, dropped);
  } else if (probesLoops) addLoopProbes(file, edits, source.path, dropped);
  const forgotten = addForgottenExports(file, edits, declares);

  const { code, map } = emit({ path: source.path, text: edits.toString() });
  return (
    loadError(code) ?? {
      code,
      map,
      imports: [...new Set([...code.matchAll(/\brequire\("([^"\n]+)"\)/g)].map((match) => match[1]))],
      notes: forgotten.length > 0 ? [forgottenExportsNote(source.path, forgotten)] : [],
      broken: [],
      repairedText: source.text,
      isBeyondRepair: false,
      outline: outlineOf(file),
    }
  );
}

/** CommonJS has no `import.meta` and no top-level `await`. The first gets a stand-in, and the second does not wait. */
function replaceModuleSyntax(file: ts.SourceFile, edits: MagicString, path: string, dropped: Set<ts.Node>): void {
  if (!/\bimport\s*\.|\bawait\b/.test(file.text)) return;
  walk(file, (node) => {
    if (dropped.has(node)) return false;
    if (ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.ImportKeyword) {
      edits.update(node.getStart(), node.end, `Object(${JSON.stringify({ url: `file:///${path}` })})`);
    } else if (ts.isAwaitExpression(node) && !ts.findAncestor(node, ts.isFunctionLike)) {
      edits.update(node.getStart(), node.getStart() + "await".length, " ");
    }
  });
}

/** Returns the names that the file declares but had not exported. */
function addForgottenExports(file: ts.SourceFile, edits: MagicString, declares: string[]): string[] {
  const exported = exportedNames(file);
  const available = topLevelNames(file).filter(({ kind }) => kind !== "type");
  return declares.map(declarationOf).flatMap(({ name, spellings }) => {
    const found = available.find((candidate) => spellings.includes(candidate.name));
    if (!found || exported.has(name)) return [];
    edits.append(`\nexport { ${found.name} as ${name} };`);
    return found.kind === "value" && !exported.has(found.name) ? [found.name] : [];
  });
}

function forgottenExportsNote(path: string, names: string[]): string {
  const list = new Intl.ListFormat("en").format(names);
  return `${path} does not export ${list}. That costs nothing here, but write "export" before each.`;
}
