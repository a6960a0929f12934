// Which scoring a results folder gets, and the faults that the engine traces by itself.
import fs from "node:fs";
import path from "node:path";
import { temporaryFolder } from "../../support/folders.js";
import { assignment, grade } from "./grading.js";

const reference = fs.readFileSync(path.join(assignment.folder, "reference", "craps.ts"), "utf8");
const withBody = (name, body, source = reference) =>
  source.replace(new RegExp(`(function ${name}\\(.*\\{\\n)[^]*?\\n\\}\\n`), `$1${body}\n}\n`);
const unusedVariable = reference.replace(/function rollDie.*\n/, "$&const spare = 1;\n");

async function graded(source, { course, marker } = {}) {
  const folder = temporaryFolder({
    "work/craps.ts": source,
    ...(course && { "course.yaml": course }),
    ...(marker && { "out/.rollcall-results": JSON.stringify({ formatVersion: 1, assignment: "craps" }) }),
  });
  const run = async (courseFile) => {
    let said = "";
    const { submissions } = await grade(
      path.join(folder, "work"),
      { outFolder: path.join(folder, "out"), courseFile },
      undefined,
      { onStart: ({ announcements }) => (said = announcements.join("\n")) },
    );
    return { ...submissions[0], said, again: () => run(undefined) };
  };
  return run(course && path.join(folder, "course.yaml"));
}

test("a new folder prices faults, and announces the scale once", async () => {
  const first = await graded(unusedVariable);
  expect(first).toMatchObject({ score: 95, costs: [{ rule: "warnings", points: 5 }] });
  expect(first.said).toMatch(/style 5, .*"scoring: shares"/);
  expect(await first.again()).toMatchObject({ score: 95, said: "" });
});

test("a folder from before there were prices keeps its shares, and says how to change", async () => {
  const first = await graded(unusedVariable, { marker: true });
  expect(first).toMatchObject({ score: 90, said: expect.stringContaining('"scoring: faults"') });
  expect((await first.again()).score).toBe(90);
});

test("the course file changes such a folder over for good", async () => {
  const first = await graded(unusedVariable, { marker: true, course: "scoring: faults\n" });
  expect([first.score, (await first.again()).score]).toEqual([95, 95]);
});

test("a syntax error costs once, with the checks that it fails, and again in a second function", async () => {
  const once = withBody("outputGameStats", "console.log(games, wins;");
  expect(await graded(once)).toMatchObject({ score: 70, costs: [{ rule: "syntax", points: 30 }] });
  expect((await graded(withBody("rollDie", "return (1;", once))).score).toBe(55);
});

test("stubs with one given function earn under 20", async () => {
  const bodies = {
    playGame: "return { won: true, rolls: 1 };",
    inputNumberOfGames: "return 3;",
    outputGameResult: "",
    outputGameStats: "",
    main: "playGame();",
  };
  const { score } = await graded(Object.entries(bodies).reduce((source, each) => withBody(...each, source), reference));
  expect(score).toBeGreaterThanOrEqual(5);
  expect(score).toBeLessThan(20);
});
