import { newConsole as newNodeConsole } from "../../grader/host/node-console.js";
import { newConsole } from "../../grader/web/host/browser-console.js";

const CALLS = [
  ["log", "%d games of %s", 3, "craps", { won: true, rolls: [1, 2] }, new Map([[1, "a"]]), null],
  ["error", Array.from({ length: 120 }, (_, index) => index)],
  ["dir", { a: { b: { c: { d: 1 } } } }, { depth: 0 }],
  ["group", "Round"],
  ["log", "two\nlines"],
  ["table", [{ a: 1, b: "雪" }, { b: [1, 2, 3, 4], 0: { x: 1, y: 2, z: 3 } }, 7]],
  ["groupEnd"],
  ["table", { one: { a: 1, b: 2 } }, ["b", "c"]],
  ["table", new Map([["k", 1]])],
  ["table", new Set([1])],
  ["table", []],
  ["table", "text"],
  ["assert", true, "unseen"],
  ["assert", false],
  ["assert", 0, "is %d", 0],
  ["count"],
  ["count"],
  ["countReset"],
  ["count"],
  ["time"],
];

test("the browser's console prints what Node's does", () => {
  const printedBy = (print) => CALLS.map(([method, ...args]) => print(method, args));
  expect(printedBy(newConsole())).toEqual(printedBy(newNodeConsole()));
});
