import ts = require("typescript");
import { messageOf } from "../../util/user-error.js";
import { compilerName, type SourceText } from "./syntax.js";

const compilerOptions: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.CommonJS,
  moduleDetection: ts.ModuleDetectionKind.Force,
  jsx: ts.JsxEmit.ReactJSX,
  newLine: ts.NewLineKind.LineFeed,
  removeComments: true,
  sourceMap: true,
  strict: true,
};

/** Strips the types. The code is CommonJS and does not link to its source map. */
export function emit({ path, text }: SourceText): { code: string; map: string } {
  const { outputText, sourceMapText = "" } = ts.transpileModule(text, {
    fileName: compilerName(path),
    compilerOptions,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
  });
  return { code: outputText.slice(0, outputText.lastIndexOf("//# sourceMappingURL=")), map: sourceMapText };
}

/** Why a JavaScript engine would refuse this code, if it would. The code is parsed, never run. */
export function loadError(code: string): string | undefined {
  try {
    new Function(code);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}
