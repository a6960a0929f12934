import path from "node:path";
import { loadCourse } from "../../../grader/class/policy/course/load.js";
import { rubricFor } from "../../../grader/class/policy/course/rubric.js";
import { scoreByRubric } from "../../../grader/model/scoring/rubric.js";
import { solutionsFor } from "../../../grader/class/policy/course/student-tests.js";
import { findAssignment } from "../../../grader/host/load-assignment.js";
import { temporaryFolder } from "../../support/folders.js";
import { ownAssignment, read, write } from "../../workspace/support.js";

function under(settings: string, assignment = findAssignment("craps"), part?: string) {
  const folder = temporaryFolder({ "course.yaml": `assignments:\n  ${assignment.id}: { ${settings} }\n` });
  const course = loadCourse(path.join(folder, "course.yaml"));
  const rubric = rubricFor(course, assignment, part);
  return { rubric, solutions: solutionsFor(course, assignment, rubric) };
}

const check = (criterion: string, rest: object) => ({ criterion, name: criterion, visibility: "hidden", ...rest });

/** Every check of the program passes, but for one of playGame if `broken` names a rule. */
function scored(settings: string, broken: string | undefined, showsWork = true) {
  const verdicts = [
    ...findAssignment("craps").criteria.map(({ id }) =>
      check(id, { kind: "behaviour", rule: "die", status: "passed", showsWork }),
    ),
    ...(broken ? [check("playGame", { name: "broken", kind: "behaviour", rule: broken, status: "failed" })] : []),
    check("tests", { kind: "tests", status: "failed", credit: 0.75 }),
  ];
  return scoreByRubric("s", { status: "graded", notes: [], flags: [], sources: [], verdicts }, under(settings).rubric);
}

test.each([undefined, "point", "playable"])("tests add to what the program earns when it breaks %s", (rule) => {
  const result = scored("studentTests: 20", rule);
  expect(result).toMatchObject({ maxScore: 120, score: scored("", rule).score! + 15 });
  expect(result.costs!.reduce((total, { points }) => total + points, 0)).toBe(120 - result.score!);
});

test.each(["faults", "shares"])("under %s, tests earn their points beside an untouched starter", (scoring) => {
  expect(scored(`studentTests: 20, scoring: ${scoring}`, undefined, false).score).toBe(15);
});

test("they are off unless a course turns them on, and belong to the program's part", () => {
  expect(under("").solutions).toBeUndefined();
  expect(under("studentTests: 0").solutions).toBeUndefined();
  const inPart = (part: string) => under("studentTests: 5", findAssignment("whack-a-mole"), part);
  expect(inPart("A").solutions).toBeUndefined();
  expect(inPart("B").rubric.criteria.at(-1)).toMatchObject({ id: "tests", points: 5, part: "B" });
});

test.each([
  ["studentTests: true", /line 2: .*must be the points/],
  ["studentTests: 5, manual: [{ id: tests, points: 1 }]", /line 2: There is already a criterion "tests"/],
])("%s is refused with its line", (settings, message) => {
  expect(() => under(settings)).toThrow(message);
});

test("an assignment with no faults, or with one that no longer fits its reference, is refused", () => {
  expect(() => under("studentTests: 5", findAssignment("examples/pig"))).toThrow(/line 2: pig has no faulty solutions/);
  const folder = ownAssignment("dice-lab");
  write(folder, "reference/craps.ts", read(folder, "reference/craps.ts").replace("wins / games", "wins/games"));
  expect(() => under("studentTests: 5", findAssignment(folder))).toThrow(/faults\.yaml, line \d+: .* stands 0 times/);
});
