import { findCalls } from "../../../grader/engine/graph/find-calls.js";
import { setHost } from "../../../grader/engine/platform/host.js";
import { nodeHost } from "../../../grader/host/node-host.js";

setHost(nodeHost);

const arrowsIn = (text: string, name = "file.ts") =>
  findCalls(name, text).arrows.map(({ from, to }) => `${from} -> ${to}`);

test("finds functions however they are declared, and lists an arrow once", () => {
  const graph = findCalls(
    "file.ts",
    "const a = (() => b() + b()) as F; const b = function () { c(); }; function c() { c(); } function d() {}",
  );
  expect(graph.boxes).toEqual(["a", "b", "c", "d"]);
  expect(graph.arrows).toEqual([
    { from: "a", to: "b" },
    { from: "b", to: "c" },
    { from: "c", to: "c" },
  ]);
});

test("counts a callback's calls for the function that it is written in", () => {
  const graph = findCalls(
    "file.ts",
    `import { start, unused } from "kit"; function main() { start({ onA: () => a(), onB() { a(); } }); } function a() {}`,
  );
  expect(graph).toEqual({
    boxes: ["main", "a", "start"],
    arrows: [
      { from: "main", to: "start" },
      { from: "main", to: "a" },
    ],
    external: ["start"],
    callbacks: [
      { name: "onA", owner: "main" },
      { name: "onB", owner: "main" },
    ],
  });
});

test("follows names as the compiler does", () => {
  const text = `import { draw as paint } from "kit"; import * as kit from "kit";
    function a() {} const alias = a;
    function hidden(a: () => void) { a(); /* b() */ return "c()"; }
    function main() { alias(); paint(); kit.stop(); }`;
  expect(arrowsIn(text)).toEqual(["main -> a", "main -> draw", "main -> stop"]);
});

test("tells methods apart by their class, and names built-ins", () => {
  const text = `class Die { roll() { return Math.floor(1); } }
    class Cup { dice = [new Die()]; roll() { this.dice.forEach((die) => die.roll()); } }
    class Mug extends Cup { constructor() { super(); console.log(this.roll()); } }`;
  expect(arrowsIn(text)).toEqual([
    "Die.roll -> Math.floor",
    "new Cup -> new Die",
    "Cup.roll -> Array.forEach",
    "Cup.roll -> Die.roll",
    "new Mug -> new Cup",
    "new Mug -> console.log",
    "new Mug -> Cup.roll",
  ]);
  expect(findCalls("file.ts", text).external).toEqual(["Math.floor", "Array.forEach", "console.log"]);
});

test("counts a component in JSX as a call", () => {
  expect(arrowsIn("const A = () => <div><B /></div>; function B() {}", "VIEW.TSX")).toEqual(["A -> B"]);
});

test("refuses a file with a syntax error, and names the line", () => {
  expect(() => findCalls("file.ts", "\nfunction a( {")).toThrow(/^file\.ts:2 has a syntax error/);
});
