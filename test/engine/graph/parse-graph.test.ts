import fc from "fast-check";
import { MAX_GRAPH_CHARACTERS, parseGraph } from "../../../grader/engine/graph/parse-graph.js";

const isFunction = (name: string) => ["main", "play", "show", "roll"].includes(name);
const arrowsIn = (text: string) => parseGraph(text, isFunction).arrows.map(({ from, to }) => `${from}>${to}`);

test.each([
  ["plain lines", "main -> play\nmain -> show\nplay -> roll\n"],
  ["no spaces, and CRLF", "main->play\r\nmain->show\r\nplay->roll"],
  ["a list of callees", "main -> play, show\nplay -> roll"],
  ["a chain", "main -> play -> roll\nmain -> show"],
  ["brackets and parameters", "main() -> play(game)\nmain() -> show(game, f(x))\nplay(game: Game) -> roll();"],
  ["comments", "# a -> b\nmain -> play // c -> d\n/* e -> f\n*/main -> show # why\nplay -> roll"],
  ["a word processor's arrows", "main → play\nmain –> show\n“play” \uf0e0 roll"],
  ["other arrows", "main => play\nshow <- main\nplay calls roll."],
  ["a Markdown list", "```\n- `main` -> `play`\n* main -> show (kit)\n3. play -> roll\n-----\n```"],
  ["functions that call nothing", "main -> play\nmain -> show\nplay -> roll\nroll ->\nshow -> nothing\nroll -> (none)"],
  ["an arrow twice", "main -> play\nmain -> show\nplay -> roll\nmain -> play"],
  ["DOT on one line", "digraph { main -> play; main -> show; play -> roll }"],
  ["DOT with a group", "strict digraph G\n{\n main -> {\n play\n show\n }\n play -> {roll}\n}"],
  [
    "DOT with attributes and a cluster",
    `digraph "my graph" {\n rankdir=LR;\n label="Calls -> here"\n node [shape=box,\n style="filled"];\n a [label="main()"];
     subgraph cluster_0 { color=blue; "roll" [color=red] }\n { rank=same; play; show }
     a -> "play" [label="once"];\n a -> show:n\n play -> roll\n}`,
  ],
  ["Mermaid", "graph TD;\n main-->play;\n main-->show;\n play-->roll;"],
  ["Mermaid with ids", 'flowchart LR\n A[main] --> B(play) & C(["show()"])\n B --> D{roll}'],
  ["Mermaid's ids with no heading", "A(main) --> B((play))\nA --> C[show]\nB --> D[[roll]]"],
  [
    "Mermaid with labels, styles and a subgraph",
    "```mermaid\n---\ntitle: Calls\n---\nflowchart TD\n%% note\n main[Start here] -->|first| play(game)\n" +
      " main -- then --> show:::kit\n subgraph The kit\n direction LR\n play -.-> roll\n end\n" +
      " classDef kit fill:#f9f,stroke:#333\n class roll kit\n style main fill:#bbf\n```",
  ],
])("reads %s", (_, text) => {
  const graph = parseGraph(text, isFunction);
  expect(graph.problems).toEqual([]);
  expect(arrowsIn(text).sort()).toEqual(["main>play", "main>show", "play>roll"]);
  expect(graph.boxes.sort()).toEqual(["main", "play", "roll", "show"]);
});

test("a name alone is a box", () => {
  expect(parseGraph("lonely\nnew Turn -> Dice.roll").boxes).toEqual(["lonely", "new Turn", "Dice.roll"]);
});

test.each([
  ["main then play", "This is not of the form caller -> callee: main then play"],
  ["main -- play", "An arrow needs one head, as in caller -> callee: main -- play"],
  ["-> play", "An arrow needs a name at its start: -> play"],
])("names the line %j, and reads the others", (line, message) => {
  const text = `digraph\n{\nmain -> show\n${line}\nplay -> roll}`;
  expect(parseGraph(text).problems).toEqual([{ line: 4, message }]);
  expect(arrowsIn(text)).toEqual(["main>show", "play>roll"]);
});

test.each([
  ["{\\rtf1\\ansi main -> play}", /plain text/],
  ["PK\u0003\u0004\u0000", /plain text/],
  ["a".repeat(MAX_GRAPH_CHARACTERS + 1), /more than 50000 characters/],
  [`${"a,".repeat(200)} -> ${"b,".repeat(200)}`, /more than 10000 arrows/],
])("refuses a file that is no graph (%#)", (text, message) => {
  expect(parseGraph(text)).toEqual({ boxes: [], arrows: [], problems: [{ message: expect.stringMatching(message) }] });
});

test("any text gives a sound graph, and a line for each problem", () => {
  const piece = fc.constantFrom(
    ..."a b -> --> <- { } [ ] ( ) \" ' ; , & = | /* # digraph graph node label end".split(" "),
  );
  const graphLike = fc.array(fc.oneof(piece, fc.constantFrom(" ", "\n", "\r")), { size: "large" });
  const anyText = fc.oneof(
    fc.string({ unit: "binary" }),
    graphLike.map((pieces) => pieces.join("")),
  );
  fc.assert(
    fc.property(anyText, (text) => {
      const { boxes, arrows, problems } = parseGraph(text);
      expect(boxes).toEqual(expect.arrayContaining(arrows.flatMap(({ from, to }) => [from, to])));
      expect(boxes).not.toContain("");
      for (const { line = 1, message } of problems) {
        expect(line).toBeLessThanOrEqual(text.split(/\r\n?|\n/).length);
        expect(message).toMatch(/^[A-Z]\w+ \w+/);
      }
    }),
    { numRuns: 1000 },
  );
});
