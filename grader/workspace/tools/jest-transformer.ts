// Gives a student's own jest tests the program that the grader sees.
import { createHash } from "node:crypto";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { emit } from "../../compiler/emit.js";
import { transformFile } from "../../compiler/transform.js";
import { decodeText, withUnixLineEnds } from "../../files/decode.js";
import { readIfThere } from "../file-tree.js";

export interface TransformerSettings {
  /** What each assignment requires, by the absolute path of the student's folder. */
  declaresByFolder: Record<string, string[]>;
  /** Only here so that jest's cache does not outlive an update. */
  handoutMadeAt: string;
}

interface Options {
  transformerConfig: TransformerSettings;
  instrument: boolean;
}

function transform(text: string, file: string, { transformerConfig }: Options): { code: string; map?: string } {
  // The kit is built as an ES module, and jest runs CommonJS.
  if (file.endsWith(".js")) {
    return { code: emit({ path: file, text: text.replaceAll("import.meta.url", `"${pathToFileURL(file)}"`) }).code };
  }
  const isTest = /\.test\.tsx?$/.test(file);
  const [, declares = []] =
    Object.entries(transformerConfig.declaresByFolder).find(([folder]) => file.startsWith(folder + path.sep)) ?? [];
  // Jest reads every file as UTF-8, which not every editor writes.
  const source = {
    path: path.basename(file),
    text: withUnixLineEnds(decodeText(readIfThere(file) ?? Buffer.from(text))),
  };
  const { code, map, broken } = transformFile(source, isTest ? [] : declares);
  // A test that was stubbed out would look as if it had passed, or had never been written.
  if (isTest && broken.length > 0) {
    const message = `${source.path}, line ${broken[0].line}: ${broken[0].reason}`;
    throw Object.assign(new SyntaxError(message), { stack: "" });
  }
  return { code, map };
}

function getCacheKey(text: string, file: string, { transformerConfig, instrument }: Options): string {
  return createHash("sha256")
    .update(JSON.stringify([text, file, transformerConfig, instrument]))
    .digest("hex");
}

export default { process: transform, getCacheKey };
