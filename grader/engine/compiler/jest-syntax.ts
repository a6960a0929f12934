// What a jest suite needs beyond `emit`, in the sandbox and in a student's own jest. Every line keeps its number.
import MagicString from "magic-string";
import ts = require("typescript");
import type { Manifest } from "../../model/assignment/schema.js";
import { isJavaScriptName } from "../../model/file-kinds.js";
import { asCommonJs } from "./module-syntax.js";
import { parse } from "./syntax.js";

const MOCK_CALL = /^(\w+\.)?jest\s*\.(?=(un)?mock\()/;
const MATCHER = /(?<=(?:\)|\.not|\.resolves|\.rejects)\s*\.)\w+(?=\()/g;
/** Names that jest had until version 30, and that many suites still use. */
const OLDER_NAMES = new Map([
  ["toThrowError", "toThrow"],
  ["toBeCalled", "toHaveBeenCalled"],
  ["toBeCalledTimes", "toHaveBeenCalledTimes"],
  ["toBeCalledWith", "toHaveBeenCalledWith"],
  ["lastCalledWith", "toHaveBeenLastCalledWith"],
  ["nthCalledWith", "toHaveBeenNthCalledWith"],
  ["toReturnTimes", "toHaveReturnedTimes"],
  ["toReturnWith", "toHaveReturnedWith"],
]);

/** `code` is what `emit` made of `file`, which was at `path`. */
export function asJestSuite(code: string, file: ts.SourceFile, path: string): string {
  const isCommonJs = isJavaScriptName(path) && !ts.isExternalModule(file);
  const renamed = code.replace(MATCHER, (name) => OLDER_NAMES.get(name) ?? name);
  return withMocksFirst(isCommonJs ? asCommonJs(renamed, file) : renamed);
}

/** For jest itself, which has no setting that runs skipped tests. */
export function withoutSkips(code: string, countSkipped: Manifest["countSkipped"]): string {
  const withoutX = countSkipped ? code.replace(/\bx(it|test|describe)\b(?=[(.)])/g, "$1") : code;
  return countSkipped === true ? withoutX.replace(/\b(it|test|describe)\.skip\b/g, "$1") : withoutX;
}

/** A `jest.mock` at the top level takes effect before the imports above it. */
function withMocksFirst(code: string): string {
  if (!/\.(un)?mock\(/.test(code)) return code;
  const edits = new MagicString(code);
  const [directive] = /^("use strict";)?/.exec(code)!;
  const mocks = parse({ path: "suite.ts", text: code }).statements.filter((node) => MOCK_CALL.test(node.getText()));
  mocks.forEach((node, index) => {
    const call = node.getText().replace(MOCK_CALL, (text) => `.jest.${text.replace(/[^\n]/g, "")}`);
    edits.update(node.getStart(), node.end, `function __mock${index}() { require("@jest/globals")${call} }`);
    edits.appendLeft(directive.length, `__mock${index}();`);
  });
  return edits.toString();
}
