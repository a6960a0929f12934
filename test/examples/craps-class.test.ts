import { join } from "node:path";
import { rollcall } from "../support/cli.js";
import { packageRoot } from "../support/package-root.js";

const FUNCTIONS = ["rollDie", "playGame", "inputNumberOfGames", "outputGameResult", "outputGameStats"];
const EVERYTHING = ["compiles", ...FUNCTIONS, "main", "no-io-in-main", "style"];

/** The criteria on which each submission should lose points, labelled by a language model from the spec. */
const LOSES: Record<string, string[]> = {
  "right-arrays": [],
  "right-calls-main": [],
  "right-classes": [],
  "right-coin-flip-dice": [],
  "right-colours-and-columns": [],
  "right-forgot-exports": [],
  "right-kit-die-and-generator": [],
  "right-odd-layout": [],
  "right-other-file-name": [],
  "right-recursion": [],
  "right-several-files": [],
  "right-switch-and-enum": [],
  "right-terse": [],
  "right-verbose": [],
  "wrong-banner-in-main": ["no-io-in-main"],
  "wrong-cpp-file": EVERYTHING,
  "wrong-debug-print-left-in": ["compiles"],
  "wrong-eleven-wins-later": ["playGame"],
  "wrong-empty-file": EVERYTHING,
  "wrong-everything-in-main": [...FUNCTIONS, "main", "no-io-in-main"],
  "wrong-first-roll-not-counted": ["playGame"],
  "wrong-forgot-the-import": ["compiles", "inputNumberOfGames"],
  "wrong-globals-and-snake-case": ["style"],
  "wrong-half-finished": ["inputNumberOfGames", "outputGameResult", "outputGameStats", "main", "no-io-in-main"],
  "wrong-missing-brace": ["compiles", "playGame", "outputGameResult", "outputGameStats", "main", "no-io-in-main"],
  "wrong-misspelt-function": ["rollDie", "outputGameResult"],
  "wrong-never-rolls-again": ["playGame"],
  "wrong-numbered-from-zero": ["main"],
  "wrong-one-die-doubled": ["playGame"],
  "wrong-or-for-and-never-ends": ["playGame"],
  "wrong-percent-and-own-words": ["outputGameResult", "outputGameStats"],
  "wrong-plays-each-game-twice": ["main"],
  "wrong-point-moves": ["playGame"],
  "wrong-returns-text": ["compiles", "inputNumberOfGames"],
  "wrong-rounded-die": ["rollDie"],
  "wrong-several-at-once": ["compiles", "rollDie", "playGame", "outputGameResult", "outputGameStats", "main", "style"],
};

interface Submission {
  id: string;
  criteria: { id: string; score: number; maxScore: number }[];
}

describe("the made-up craps class", () => {
  let submissions: Submission[];

  beforeAll(async () => {
    const folder = join(packageRoot, "examples", "craps-class");
    const { stdout } = await rollcall(["grade", "craps", folder, "--json", "--no-locate"]);
    ({ submissions } = JSON.parse(stdout) as { submissions: Submission[] });
  }, 300_000);

  test("has a label for every submission", () => {
    expect(submissions.map(({ id }) => id).sort()).toEqual(Object.keys(LOSES).sort());
  });

  test.each(Object.entries(LOSES))("%s loses points on %j", (name, expected) => {
    const criteria = submissions.find(({ id }) => id === name)?.criteria;
    const lost = criteria?.filter(({ score, maxScore }) => score < maxScore).map(({ id }) => id);
    expect(lost).toEqual(expected);
  });
});

test("stubs around the spec's own die earn the 15 of an unfinished program in a class, as they do in verify", async () => {
  const folder = join(packageRoot, "assignments", "craps", "samples", "wrong", "stubs");
  const { stdout } = await rollcall(["grade", "craps", folder, "--json", "--no-locate"]);
  expect(JSON.parse(stdout).submissions).toMatchObject([{ score: 15 }]);
});
