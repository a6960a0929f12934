import { compareGraphs } from "../../../grader/engine/graph/compare-graphs.js";
import { asMermaid } from "../../../grader/cli/terminal/draw-graph.js";
import { findCalls } from "../../../grader/engine/graph/find-calls.js";
import { parseGraph } from "../../../grader/engine/graph/parse-graph.js";
import { setHost } from "../../../grader/engine/platform/host.js";
import { nodeHost } from "../../../grader/host/node-host.js";

setHost(nodeHost);

const found = findCalls(
  "file.ts",
  `import { start, print } from "kit";
   function main() { start({ onDraw: () => draw() }); }
   function draw() { print(); }`,
);
const compared = (text: string) => compareGraphs(parseGraph(text), found);

test.each([
  ["as the file spells it", "main -> start, draw\ndraw -> print"],
  ["in other letter case, with prefixes", "Main -> kit.start, DRAW\ndraw -> kit.print"],
  ["with the callback as a box", "main -> start -> onDraw -> draw -> print"],
  ["as the graph command prints it", asMermaid(found)],
])("a graph written %s earns everything", (_, text) => {
  expect(compared(text)).toMatchObject({ boxes: { credit: 1 }, arrows: { credit: 1 } });
});

test("missing and extra boxes and arrows each cost a share", () => {
  expect(compared("main -> start\ndraw -> main\nmain -> Rect")).toEqual({
    boxes: { right: 3, missing: ["print"], extra: ["Rect"], credit: 3 / 5 },
    arrows: { right: 1, missing: expect.any(Array), extra: expect.any(Array), credit: 1 / 5 },
    reversed: [{ from: "draw", to: "main" }],
  });
});

test("joining everything to everything does not pay", () => {
  expect(compared("main, start, draw, print -> main, start, draw, print").arrows.credit).toBe(3 / 16);
});
