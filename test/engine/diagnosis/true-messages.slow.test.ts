// The first message to a wrong program is true of it. The programs are made up: each is one right program, edited.
import fs from "node:fs";
import path from "node:path";
import { findAssignment } from "../../../grader/host/load-assignment.js";
import { withFirstStep } from "../../../grader/model/causes.js";
import { scoreSubmission } from "../../../grader/model/scoring/score.js";
import { edited, engine, grade, reference } from "../grading.js";

const assignment = findAssignment("rock-paper-scissors");
const RIGHT = fs.readFileSync(path.join(__dirname, "fixtures", "rock-paper-scissors.ts.txt"), "utf8");
const ASKING = RIGHT.slice(RIGHT.indexOf("    const typed ="), RIGHT.indexOf("    const outcome ="));

async function toldTo(...edits: [find: string, replacement: string][]) {
  const source = edits.reduce((text, [find, replacement]) => edited(find, replacement, text), RIGHT);
  const files = [{ path: "rock-paper-scissors.ts", bytes: Buffer.from(source) }];
  const result = withFirstStep(
    scoreSubmission("student", await engine.examine({ assignment, files, scope: "all" }), assignment.criteria),
  );
  const failed = result.criteria.flatMap(({ checks }) => checks).filter(({ status }) => status === "failed");
  const all = failed.map(({ message, hint }) => `${message}\n${hint}`).join("\n");
  return { first: `${result.firstStep!.message}\n${result.firstStep!.hint}`, all };
}

test("a count that never rises is not blamed on an ||", async () => {
  const { first, all } = await toldTo(["ahead++", "ahead = ahead++"], ["behind++", "behind = behind++"]);
  expect(first).toContain("the variable never changes");
  expect(all).toContain("really adds 1");
  expect(all).not.toContain("||");
});

test("a program that complains of bad input is not told to", async () => {
  const test = "    if (hand === undefined) {\n";
  const { first, all } = await toldTo([test, `${test}console.log(\`Computer's move: \${randomMove()}\`);\n`]);
  expect(first).toContain("the computer made a move all the same");
  expect(all).not.toContain("print a message");
});

test("an outcome that comes before the computer's move is not said to be missing", async () => {
  const { first } = await toldTo(
    ["  /** Shows a hand", '  last: Move = "rock";\n\n  /** Shows a hand'],
    ["console.log(`Computer's move: ${reply}`);", "this.last = reply;"],
    ['once more.");\n    }\n', "once more.\");\n    }\n    console.log(`Computer's move: ${table.last}`);\n"],
  );
  expect(first).toContain("the wrong way round");
});

test("the browser's prompt gets readLine", async () => {
  const { first } = await toldTo(
    ['import { readLine } from "rollcall/kit";\n', ""],
    ['readLine("Show a hand: ")', 'prompt("Show a hand: ") ?? ""'],
  );
  expect(first).toMatch(/prompt[^]*readLine/);
});

test("a program that asks only once is told so, and one line is said to be typed", async () => {
  const once = `let hand = parseMove(readLine("Show a hand: "));
    while (hand === undefined) hand = parseMove(readLine("There is no such hand. Show another: "));`;
  const { first } = await toldTo([ASKING, ""], ["  while (ahead", `${once}\n  while (ahead`]);
  expect(first).toMatch(/Typed: +\w+\n[^]*Ask for a move inside the loop/);
});

test("a program that takes numbers is not told to check its spelling", async () => {
  const { first } = await toldTo([
    "return HANDS.find((hand) => hand === text.trim());",
    `const place = Number(text);
    if (place < 1 || place > 3) return undefined;
    return place === 1 ? "rock" : place === 2 ? "paper" : "scissors";`,
  ]);
  expect(first).toMatch(/parseMove\("stone"\)[^]*undefined for everything else/);
});

test("a die with rare ends hears of Math.round only if it has it", async () => {
  const roll = /Math\.floor\(Math\.random\(\).*;/.exec(reference)![0];
  const { told } = await grade(edited(roll, "Math.floor(Math.random() * 5 + 1.5); // not Math.round"));
  expect(told).toContain("each face about");
  expect(told).not.toContain("Math.round");
});

test("what main printed with our functions is said to be made with them", async () => {
  const call = /^ +outputGameStats\(.*;$/m.exec(reference)![0];
  const { told } = await grade(edited(call, `${call}\n${call}`));
  expect(told).toMatch(/Stand-ins: ours ran in place of your inputNumberOfGames, playGame/);
});
