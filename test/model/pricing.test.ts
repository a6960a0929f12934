import fc from "fast-check";
import { redactForStudent } from "../../grader/class/policy/course/redact.js";
import { scoreByRubric } from "../../grader/model/scoring/rubric.js";
import { feedbackText } from "../../grader/model/feedback-text.js";
import { scaleOf } from "../../grader/model/scoring/scale.js";
import { sumRows } from "../../grader/model/scoring/score-sum.js";
import { SEVERITY_NAMES } from "../../grader/model/scoring/severities.js";

const criteria = Object.entries({ compiles: 10, die: 5, game: 45, main: 20, input: 10, style: 10 }).map(
  ([id, points]) => ({ id, title: id, points }),
);
const rules = {
  fair: { severity: "wrong", title: "The die is fair" },
  game: { severity: "central", title: "The game is right", covers: ["first", "later", "count"] },
  first: { severity: "wrong", title: "The first roll" },
  later: { severity: "wrong", title: "Later rolls" },
  count: { severity: "wrong", title: "The count" },
  runs: { severity: "unplayable", title: "main runs", covers: ["totals", "typos"] },
  totals: { severity: "wrong", title: "The totals" },
  typos: { severity: "fragile", title: "Typos" },
  playable: { severity: "unplayable", title: "It can be played", ceiling: true },
};
const CHECKS = [
  ["compiles", "warnings", "compiler"],
  ["style", "names", "lint"],
  ["style", "header-comments", "lint"],
  ["style", "no-mutable-globals", "lint"],
  ...["die fair", "game first", "game later", "game count", "main runs", "main totals", "main playable"]
    .concat("input typos", "input runs", "game typos")
    .map((pair) => [...pair.split(" "), "behaviour"]),
].map(([criterion, rule, kind]) => ({ criterion, rule, kind, name: `${criterion} ${rule}`, visibility: "hidden" }));
const WORK = { ...CHECKS[4], name: "shows work", status: "passed", showsWork: true };

/** `failing` has, by check's name, `true` or the failure's severity. */
function scored(failing, { course = {}, marks, extra = [], shareWritten, ...rubric } = {}) {
  const verdicts = CHECKS.map((check) => ({
    ...check,
    status: failing[check.name] ? "failed" : "passed",
    ...(typeof failing[check.name] === "string" && { severity: failing[check.name] }),
  }));
  const examination = { status: "graded", notes: [], flags: [], verdicts: [...verdicts, WORK, ...extra], shareWritten };
  const whole = { criteria, scale: scaleOf({ rules }, course), voided: [], mustPass: [], ...rubric };
  return scoreByRubric("student", examination, whole, marks);
}
const scoresOf = ({ criteria }) => Object.fromEntries(criteria.map(({ id, score }) => [id, score]));
const total = (rows) => rows.reduce((sum, { points }) => sum + points, 0);

test.each([
  ["nothing", {}, 100],
  ["a warning", { "compiles warnings": true }, 95],
  [
    "three lint checks of one criterion",
    { "style names": true, "style header-comments": true, "style no-mutable-globals": true },
    90,
  ],
  ["one wrong rule", { "game first": true }, 80],
  ["a rule that is broken mildly", { "game first": "minor" }, 92],
  ["rules under one that covers them", { "game first": true, "game later": true, "game count": true }, 68],
  ["separate faults", { "game first": true, "main totals": true, "compiles warnings": true }, 55],
  ["one crash that shows in two criteria", { "main runs": true, "input runs": true, "input typos": true }, 55],
  ["a program that cannot be played", { "die fair": true, "main playable": true }, 55],
  ["a crash in few runs", { "main playable": "fragile" }, 82],
  ["an unwritten function", { "die fair": "unwritten" }, 55],
])("%s leaves the score that the scale gives", (_what, failing, score) => {
  expect(scored(failing).score).toBe(score);
});

test("what a criterion cannot carry is an adjustment, and no other criterion pays", () => {
  const result = scored({ "die fair": true });
  expect(scoresOf(result)).toEqual({ compiles: 10, die: 0, game: 45, main: 20, input: 10, style: 10 });
  expect(result.adjustments).toEqual([{ kind: "faults", points: -15, reason: expect.stringContaining("die") }]);
  expect(feedbackText(result)).toMatch(/100 {2}Full marks\n +−20 {2}Not met: The die is fair \(wrong\)\n +=\s80/);
});

test("running the whole program sets a ceiling, and costs its criterion nothing", () => {
  const result = scored({ "die fair": true, "main playable": true });
  expect(scoresOf(result).main).toBe(20);
  expect(result.adjustments[0].reason).toBe("The program cannot be played, so it earns at most 55");
});

test("stubs earn little for compiling and style", () => {
  const stubs = { "game first": "unwritten", "main runs": "unwritten", "input runs": "unwritten" };
  expect(scored(stubs, { shareWritten: 1 / 4 }).score).toBe(10);
});

test("a course reprices a severity or a rule, and makes a criterion all or nothing", () => {
  const course = { severities: { wrong: 12 }, rules: { count: 3, later: "design" } };
  expect(["first", "count", "later"].map((rule) => scored({ [`game ${rule}`]: true }, { course }).score)).toEqual([
    88, 97, 90,
  ]);
  const strict = criteria.map((each) => ({ ...each, allOrNothing: each.id === "game" }));
  expect(scored({ "game first": "minor" }, { criteria: strict }).score).toBe(55);
});

test("a marker's score replaces the faults of its criterion", () => {
  const result = scored({ "die fair": true }, { marks: new Map([["die", 4]]) });
  expect(result).toMatchObject({ score: 99, costs: [{ points: 1 }] });
  expect(result.adjustments).toBeUndefined();
});

test("under shares, crediting a check keeps the score of a student who passed it, where voiding lowers it", () => {
  const scoreWith = (rubric) => scored({ "game first": true }, { scale: undefined, ...rubric }).score;
  expect(scoreWith({})).toBe(88.75);
  expect(scoreWith({ voided: ["game later"] })).toBe(85);
  expect(scoreWith({ credited: ["game later"] })).toBe(88.75);
  expect(scoreWith({ credited: ["game first"] })).toBe(100);
});

test("under shares, a check that only prices a fault does not trip mustPass", () => {
  const extra = [{ ...CHECKS[10], name: "new", weight: 0, status: "failed" }];
  expect(scored({}, { scale: undefined, extra, mustPass: ["main"] }).score).toBe(100);
});

test("with hiddenChecks: count, a student sees one row for all hidden faults", () => {
  const shown = redactForStudent(scored({ "die fair": true, "main playable": true }), "count");
  expect(sumRows(shown).map(({ points }) => points)).toEqual([100, -45]);
  expect(JSON.stringify(shown)).not.toMatch(/fair|played|playable/);
});

describe("for any failures, prices and points", () => {
  const failure = fc.oneof(
    { weight: 3, arbitrary: fc.constant(false) },
    fc.constantFrom(true, true, "unwritten", ...SEVERITY_NAMES),
  );
  const failings = fc.record(Object.fromEntries(CHECKS.map(({ name }) => [name, failure])));
  const settings = fc.record({
    course: fc.record({
      severities: fc.dictionary(fc.constantFrom(...SEVERITY_NAMES), fc.nat(60), { maxKeys: 2 }),
      rules: fc.dictionary(fc.constantFrom(...Object.keys(rules)), fc.nat(60), { maxKeys: 2 }),
    }),
    criteria: fc.tuple(
      ...criteria.map((each) =>
        fc
          .record({
            points: fc.constantFrom(each.points, each.points, 0, 1, 33),
            allOrNothing: fc.constantFrom(false, false, false, true),
          })
          .map((own) => ({ ...each, ...own })),
      ),
    ),
    shareWritten: fc.constantFrom(1, 0.5),
  });
  const anyCheck = fc.constantFrom(...CHECKS);
  const holds = (predicate) =>
    fc.assert(fc.property(failings, settings, anyCheck, predicate), { numRuns: 300, seed: 1 });

  test("mending a failure never lowers the score", () => {
    holds(
      (failing, options, { name }) =>
        scored({ ...failing, [name]: false }, options).score >= scored(failing, options).score,
    );
  });
  test("an attempt never scores below a stub", () => {
    holds(
      (failing, options, { name, rule }) =>
        rule === "playable" ||
        scored(failing, options).score >= scored({ ...failing, [name]: "unwritten" }, options).score,
    );
  });
  test("a further check that passes changes nothing, and nor does one that fails in the same way", () => {
    holds((failing, options, check) => {
      const { score } = scored(failing, options);
      const status = failing[check.name] === true ? "failed" : "passed";
      return scored(failing, { ...options, extra: [{ ...check, name: "another", status }] }).score === score;
    });
  });
  test("the costs add up to the score, and so do the criteria and the adjustments", () => {
    holds((failing, options) => {
      const { score, maxScore, costs, criteria, adjustments = [] } = scored(failing, options);
      expect(maxScore - total(costs)).toBeCloseTo(score, 6);
      expect(criteria.reduce((sum, each) => sum + each.score, total(adjustments))).toBeCloseTo(score, 6);
      expect(costs.filter(({ points }) => points < 0)).toEqual([]);
    });
  });
});
