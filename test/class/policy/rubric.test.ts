import { redactForStudent } from "../../../grader/class/policy/course/redact.js";
import { handIn, term } from "./made-up-class.js";

const withDice = (settings) => term({ "course.yaml": `assignments:\n  dice:\n    ${settings}\n` });
const unfair = handIn("s1", { fails: ["is fair"] });

test("points are the course's, and thirds are rounded once", async () => {
  const { results } = await withDice("points: { roll: 10, compiles: 5 }").grade([unfair]);
  expect(results.s1).toMatchObject({ score: 11.67, maxScore: 15 });
});

test("a voided check counts for nobody", async () => {
  const { scores } = await withDice('void: ["roll: is fair"]').grade([
    unfair,
    handIn("s2", { fails: ["gives a six"] }),
  ]);
  expect(scores).toEqual({ s1: 100, s2: 55 });
});

test("a criterion that must pass takes away all credit, and says so", async () => {
  const { results } = await withDice("mustPass: [compiles]").grade([handIn("s0", { fails: ["has no error"] }), unfair]);
  expect(results.s0).toMatchObject({ score: 0, adjustments: [{ kind: "must-pass", points: -90 }] });
  expect(results.s0.notes).toEqual(["Every check of compiles must pass for any credit: -90 points."]);
  expect(results.s1.score).toBe(70);
});

test("an added manual criterion raises the maximum, and staff are told until it is marked", async () => {
  const { results, said } = await withDice("manual: [{ id: design, points: 5 }]").grade([handIn("s1")]);
  expect(results.s1).toMatchObject({ score: 100, maxScore: 105 });
  expect(said).toContain('"design" is not marked yet');
});

test.each([
  ["points: { rol: 1 }", /line 3: dice has no criterion "rol"\. Did you mean "roll"/],
  ["void: [is fare]", /line 3: No check is called "is fare"\. Did you mean "is fair"/],
  ["mustPass: [wow]", /line 3: "wow" is marked by a person/],
  ["manual: [{ id: roll, points: 1 }]", /line 3: There is already a criterion "roll"/],
  ["manual: [{ id: override, points: 1 }]", /line 3: Marks sheets use "override"/],
  ["pionts: {}", /line 3: "pionts" is not a setting here\. Did you mean "points"/],
  ["late: { percent: 10% }", /line 3: .*without a % sign/],
  ["extensions: { s1: 2 days }", /line 3: An extension needs a deadline/],
  ["due: { C: 2026-03-02 10:00Z }", /line 3: dice has no part "C"/],
])("%s is an error that names its line", async (settings, message) => {
  await expect(withDice(settings).grade([unfair])).rejects.toThrow(message);
});

test.each([
  ["assignments:\n  dise: {}", /line 2: There are settings for "dise" but none for "dice"/],
  ['formatVersion: "1"', /line 1: .*no quotes/],
  ["formatVersion: 2", /line 1: .*newer rollcall/],
])("%j is refused", async (text, message) => {
  await expect(term({ "course.yaml": text }).grade([unfair])).rejects.toThrow(message);
});

test("students see of hidden checks what the course allows, and never a flag", () => {
  const failure = { status: "failed", kind: "behaviour", message: "Got 7", hint: "Look", file: "a.ts", line: 2 };
  const checks = [
    { name: "open", visibility: "public", ...failure },
    { name: "secret", visibility: "hidden", ...failure },
  ];
  const result = { flags: ["for staff"], criteria: [{ checks }] };
  const shown = (level) => redactForStudent(result, level).criteria[0].checks;
  const bare = { status: "failed", kind: "behaviour", visibility: "hidden" };
  expect(shown("full")).toEqual(checks);
  expect(shown("hints")).toEqual([checks[0], { ...checks[1], message: undefined }]);
  expect(shown("names")).toEqual([checks[0], { name: "secret", ...bare }]);
  expect(shown("count")).toEqual([checks[0], { name: "hidden check 1", ...bare }]);
  expect(redactForStudent(result, "full").flags).toEqual([]);
});

test("a score that rests on a time limit is in doubt", async () => {
  const examined = handIn("s1");
  const { results } = await term().grade([
    { ...examined, examination: { ...examined.examination, doubts: ["Timed out."] } },
  ]);
  expect(results.s1).toMatchObject({ doubts: ["Timed out."], flags: [expect.stringContaining("Timed out.")] });
});
