import fc from "fast-check";
import type { Criterion } from "../../grader/model/assignment/schema.js";
import type { Verdict } from "../../grader/model/job.js";
import { scoreSubmission } from "../../grader/model/scoring/score.js";

function score(criteria: { points: number; passes: boolean[] }[], status: "graded" | "error" = "graded") {
  const verdicts = criteria.flatMap(({ passes }, index) =>
    passes.map(
      (passed) => ({ criterion: `c${index}`, status: passed ? "passed" : "failed", showsWork: true }) as Verdict,
    ),
  );
  const rubric = criteria.map(({ points }, index) => ({ id: `c${index}`, points }) as Criterion);
  return scoreSubmission("", { status, notes: [], flags: [], sources: [], verdicts }, rubric);
}

test("thirds are summed exactly, and rounded once", () => {
  const third = { points: 10, passes: [true, false, false] };
  const result = score([third, third, third]);
  expect(result.score).toBe(10);
  expect(result.criteria.map((criterion) => criterion.score)).toEqual([3.34, 3.33, 3.33]);
});

test("a score just short of full marks is never rounded up to them", () => {
  expect(score([{ points: 1, passes: [false, ...Array(999).fill(true)] }]).score).toBe(0.99);
});

test("a grader's failure has no score", () => {
  expect(score([{ points: 1, passes: [] }], "error").score).toBeNull();
});

test("the criteria always add up to the total, which is within a hundredth of the exact one", () => {
  const criterion = fc.record({
    points: fc.integer({ min: 1, max: 50 }),
    passes: fc.array(fc.boolean(), { minLength: 1, maxLength: 19 }),
  });
  fc.assert(
    fc.property(fc.array(criterion, { minLength: 1, maxLength: 9 }), (criteria) => {
      const result = score(criteria);
      const exact = criteria.reduce(
        (sum, { points, passes }) => sum + (points * passes.filter(Boolean).length) / passes.length,
        0,
      );
      expect(result.criteria.reduce((sum, each) => sum + Math.round(each.score * 100), 0)).toBe(
        Math.round(result.score! * 100),
      );
      expect(Math.abs(result.score! - exact)).toBeLessThan(0.0051);
    }),
    { seed: 1 },
  );
});
