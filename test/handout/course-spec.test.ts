import path from "node:path";
import { loadCourse } from "../../grader/class/policy/course/load.js";
import { rubricFor } from "../../grader/class/policy/course/rubric.js";
import { courseSpec } from "../../grader/handout/course-spec.js";
import { builtInAssignments, findAssignment, loadAssignment } from "../../grader/host/load-assignment.js";
import { scaleOf } from "../../grader/model/scoring/scale.js";
import { temporaryFolder } from "../support/folders.js";
import { packageRoot } from "../support/package-root.js";

const craps = findAssignment("craps");

function specUnder(settings) {
  const folder = temporaryFolder({ "course.yaml": `assignments:\n  craps: { ${settings} }\n` });
  const rubric = rubricFor(loadCourse(path.join(folder, "course.yaml")), craps);
  return courseSpec(craps.texts["spec.md"], craps, rubric);
}

const ours = [
  ...builtInAssignments(),
  ...["examples/pig", "starter/assignment"].map((folder) => loadAssignment(path.join(packageRoot, folder))),
];

test.each(ours)("the spec of $id shows today's scale, as `node scripts/specs.js` writes it", (assignment) => {
  const spec = assignment.texts["spec.md"];
  expect(spec).toContain("| wrong | 20% |");
  expect(courseSpec(spec, assignment, { criteria: assignment.criteria, scale: scaleOf(assignment) })).toBe(spec);
});

test("a handout's spec has the course's points and added criteria", () => {
  const spec = specUnder('points: { playGame: 30 }, manual: [{ id: design, points: 5, title: "Small | tidy" }]');
  expect(spec).toContain("| `playGame` | 30 |");
  expect(spec).not.toContain("| `playGame` | 35 |");
  expect(spec).toContain("| `design` | 5 | Small \\| tidy (marked by a person) |");
});

test("it has the course's prices, or says that there are none", () => {
  const spec = specUnder("severities: { wrong: 12, unplayable: 50 }, rules: { warnings: 1 }");
  expect(spec).toMatch(/\| wrong \| 12% \|.*\| warnings \| 1% \|.*at most 50%/s);
  expect(spec).not.toContain("| wrong | 20% |");
  expect(specUnder("scoring: shares")).toMatch(/## What a fault costs\n\nEach criterion's checks share its points/);
});

test.each([
  ["rules: { warning: 1 }", /line 2: craps has no rule "warning"\. Did you mean "warnings"/],
  ["rules: { warnings: lots }", /line 2: .*a number from 0 to 100, or one of style/],
  ["severities: { wrng: 5 }", /line 2: .*"wrng"/],
  ["allOrNothing: [styl]", /line 2: craps has no criterion "styl"/],
])("%s is refused with its line", (settings, message) => {
  expect(() => specUnder(settings)).toThrow(message);
});
