// Gives a student's own jest tests the program that the grader sees.
import { createHash } from "node:crypto";
import path from "node:path";
import { pathToFileURL } from "node:url";
import MagicString from "magic-string";
import ts = require("typescript");
import { emit } from "../../engine/compiler/emit.js";
import { HOOKS } from "../../engine/compiler/instrument.js";
import { addLoopProbes } from "../../engine/compiler/loop-probes.js";
import { lineOf, parse, syntaxErrorsOf, type SourceText } from "../../engine/compiler/syntax.js";
import { transformFile } from "../../engine/compiler/transform.js";
import { decodeLines } from "../../util/text/decode.js";
import { readIfThere } from "../../util/files/file-tree.js";

export interface TransformerSettings {
  /** What each assignment requires, by its id, which is the name of the student's folder. */
  declaresById: Record<string, string[]>;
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
  // The kit is built as an ES module, and jest runs CommonJS.
  if (file.endsWith(".js")) {
    const url = JSON.stringify(pathToFileURL(file));
    return { code: emit({ path: file, text: text.replaceAll("import.meta.url", () => url) }).code };
  }
  // Jest reads every file as UTF-8, which not every editor writes.
  const source = {
    path: path.basename(file),
    text: decodeLines(readIfThere(file) ?? Buffer.from(text)),
  };
  if (/\.test\.tsx?$/.test(file)) return withOwnHooks(emitTests(source));
  const [folder] = path.relative(config.rootDir, file).split(path.sep);
  const [, declares = []] = Object.entries(transformerConfig.declaresById).find(([id]) => id === folder) ?? [];
  // A report of coverage would count the probes as branches that the tests miss.
  return withOwnHooks(transformFile(source, declares, { probesLoops: !instrument }));
}

/** Reading a global is slow in jest, and a probe does it in every turn. The first line has nothing of the student's. */
function withOwnHooks({ code, map }: { code: string; map: string }): { code: string; map: string } {
  return { code: code.replace(/^"use strict";/, `$& const { ${HOOKS} } = globalThis;`), map };
}

/** Tests are not the program: the transform would drop one that calls `main`, and stub one with a syntax error. */
function emitTests(source: SourceText): { code: string; map: string } {
  const parsed = parse(source);
  const [error] = syntaxErrorsOf(parsed);
  if (error === undefined) {
    const edits = new MagicString(source.text);
    addLoopProbes(parsed, edits, source.path, new Set());
    return emit({ ...source, text: edits.toString() });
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
