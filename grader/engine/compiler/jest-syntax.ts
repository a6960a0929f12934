// What jest's own transforms do to a suite, done to its compiled code. Every line keeps its number.
import MagicString from "magic-string";
import { parse } from "./syntax.js";

const MOCK_CALL = /^(\w+\.)?jest\s*\.(?=(un)?mock\()/;

/** A `jest.mock` at the top level takes effect before the imports above it. */
export function withMocksFirst(code: string): string {
  if (!/\.(un)?mock\(/.test(code)) return code;
  const edits = new MagicString(code);
  const { statements } = parse({ path: "suite.ts", text: code });
  const start = code.startsWith('"use strict";') ? '"use strict";'.length : 0;
  statements
    .filter((node) => MOCK_CALL.test(node.getText()))
    .forEach((node, index) => {
      const call = node.getText().replace(MOCK_CALL, (text) => `require("@jest/globals").jest.${text.replace(/[^\n]/g, "")}`);
      edits.update(node.getStart(), node.end, `function __mock${index}() { ${call} }`);
      edits.appendLeft(start, `__mock${index}();`);
    });
  return edits.toString();
}
