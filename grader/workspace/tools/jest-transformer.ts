// Gives a student's own jest tests the program that the grader sees.
import { createHash } from "node:crypto";
import path from "node:path";
import { pathToFileURL } from "node:url";
import MagicString from "magic-string";
import ts = require("typescript");
import { emit } from "../../engine/compiler/emit.js";
import { HOOKS } from "../../engine/compiler/instrument.js";
import { asJestSuite, withoutSkips } from "../../engine/compiler/jest-syntax.js";
import { addLoopProbes } from "../../engine/compiler/loop-probes.js";
import { replaceModuleSyntax } from "../../engine/compiler/module-syntax.js";
import { mapBeforeEdits } from "../../engine/compiler/source-map.js";
import { lineOf, parse, syntaxErrorsOf, type SourceText } from "../../engine/compiler/syntax.js";
import { moduleFunction } from "../../engine/compiler/module-function.js";
import { transformFile, type TransformedFile } from "../../engine/compiler/transform.js";
import type { Manifest } from "../../model/assignment/schema.js";
import { decodeLines } from "../../util/text/decode.js";
import { readIfThere } from "../../util/files/file-tree.js";
import { publicFolderOf } from "../layout.js";

export interface TransformerSettings {
  /** An `id` is the name of the student's folder. */
  programs: {
    id: string;
    declares: string[];
    isJavaScript: boolean;
    mayWait: boolean;
    countSkipped: Manifest["countSkipped"];
  }[];
  /** Only here so that jest's cache does not outlive an update. */
  handoutMadeAt: string;
}

interface Options {
  config: { rootDir: string };
  transformerConfig: TransformerSettings;
  instrument: boolean;
}

function transform(
  text: string,
  file: string,
  { config, transformerConfig, instrument }: Options,
): { code: string; map?: string } {
  const inWorkspace = path.relative(config.rootDir, file).replaceAll(path.sep, "/");
  const { programs } = transformerConfig;
  const program = programs.find(({ id }) => inWorkspace.startsWith(`${id}/`));
  const suitesOwner = programs.find(({ id }) => inWorkspace.startsWith(`${publicFolderOf(id)}/tests/`));
  const isTest = suitesOwner !== undefined || /\.test\.\w+$/.test(file);
  // The kit is built as an ES module, and jest runs CommonJS.
  if (file.endsWith(".js") && !program && !isTest) {
    const url = JSON.stringify(pathToFileURL(file));
    return { code: emit({ path: file, text: text.replaceAll("import.meta.url", () => url) }).code };
  }
  // Jest reads every file as UTF-8, which not every editor writes.
  const source = {
    path: path.basename(file),
    text: decodeLines(readIfThere(file) ?? Buffer.from(text)),
  };
  if (isTest) return inOwnScope(emitTests(source, suitesOwner?.countSkipped), file);
  // A report of coverage would count the probes as branches that the tests miss.
  return inOwnScope(transformFile(source, program?.declares ?? [], { ...program, probesLoops: !instrument }), file);
}

/** Wraps the code so that its probes read a local variable, since reading a global is slow in jest. */
function inOwnScope(
  { code, map, isAsync }: Pick<TransformedFile, "code" | "map" | "isAsync">,
  file: string,
): { code: string; map: string } {
  const meta = JSON.stringify({ url: pathToFileURL(file), filename: file, dirname: path.dirname(file) });
  const start = `const { ${HOOKS} } = globalThis; module.meta = ${meta};`;
  return {
    code: `${start} (${moduleFunction({ code, isAsync }, [])}).call(exports);`,
    map: JSON.stringify({ ...JSON.parse(map), sources: [path.basename(file)] }),
  };
}

/** Tests are not the program: the transform would drop one that calls `main`, and stub one with a syntax error. */
function emitTests(source: SourceText, countSkipped: Manifest["countSkipped"]): { code: string; map: string } {
  const parsed = parse(source);
  const [error] = syntaxErrorsOf(parsed);
  if (error === undefined) {
    const edits = new MagicString(source.text);
    replaceModuleSyntax(parsed, edits, new Set(), true);
    addLoopProbes(parsed, edits, source.path, new Set());
    const { code, map } = emit({ ...source, text: edits.toString() });
    return {
      code: withoutSkips(asJestSuite(code, parsed, source.path), countSkipped),
      map: mapBeforeEdits(map, edits),
    };
  }
  const reason = ts.flattenDiagnosticMessageText(error.messageText, " ");
  const message = `${source.path}, line ${lineOf(parsed, error.start ?? 0)}: ${reason}`;
  throw Object.assign(new SyntaxError(message), { stack: "" });
}

function getCacheKey(text: string, file: string, { transformerConfig, instrument }: Options): string {
  return createHash("sha256")
    .update(JSON.stringify([text, file, transformerConfig, instrument]))
    .digest("hex");
}

export default { process: transform, getCacheKey };
