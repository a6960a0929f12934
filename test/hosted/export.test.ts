import fs from "node:fs";
import path from "node:path";
import { NO_COURSE } from "../../grader/class/policy/course/course.js";
import { rubricFor } from "../../grader/class/policy/course/rubric.js";
import { loadAssignment } from "../../grader/host/load-assignment.js";
import { writeExportFolder } from "../../grader/hosted/destination.js";
import { latenessIn } from "../../grader/hosted/gradescope/lateness.js";
import { gradingFiles } from "../../grader/hosted/grading-files.js";
import { nodeForExport } from "../../grader/hosted/node-version.js";
import { readPlan, type Plan } from "../../grader/hosted/plan.js";
import { questionFiles } from "../../grader/hosted/prairielearn/question.js";
import { prairieLearnResults } from "../../grader/hosted/prairielearn/results.js";
import type { CheckResult, CriterionResult } from "../../grader/model/result.js";
import { temporaryFolder } from "../support/folders.js";
import { builtIn, contentsOf, ownAssignment, read, write } from "../workspace/support.js";

const tree = (files: Record<string, string>) =>
  new Map(Object.entries(files).map(([file, text]) => [file, Buffer.from(text)]));

describe("exporting to a folder again", () => {
  test("replaces the earlier export, and keeps added files", () => {
    const folder = temporaryFolder();
    writeExportFolder(folder, tree({ "a.txt": "old", "gone.txt": "old" }));
    write(folder, "server.py", "mine");
    writeExportFolder(folder, tree({ "a.txt": "new" }));
    expect(contentsOf(folder)).toEqual({
      "a.txt": "new",
      "server.py": "mine",
      "rollcall-export.json": expect.anything(),
    });
  });

  test("loses no edit, and takes over no other folder", () => {
    const folder = temporaryFolder();
    writeExportFolder(folder, tree({ "a.txt": "old" }));
    write(folder, "a.txt", "edited");
    expect(() => writeExportFolder(folder, tree({ "a.txt": "new" }))).toThrow("would lose your changes to a.txt");
    expect(read(folder, "a.txt")).toBe("edited");
    expect(() => writeExportFolder(temporaryFolder({ "b.txt": "" }), tree({}))).toThrow("not an earlier export");
  });
});

describe("what goes in", () => {
  const withHidden = (suite: string) =>
    loadAssignment(
      ownAssignment("lab", { "tests/hidden.test.ts": `import "rollcall/testing"; ${suite}`, "data/cases.json": "[]" }),
    );

  test("a file that a suite imports comes along", () => {
    const files = gradingFiles(withHidden('import cases from "../data/cases.json"; console.log(cases);'));
    expect([...files.keys()].filter((file) => !/^(tests|starter)\//.test(file))).toEqual([
      "assignment.yaml",
      "data/cases.json",
    ]);
  });

  test.each(["lodash", "../../shared.js", "./absent.js"])("a suite that imports %s is refused", (name) => {
    expect(() => gradingFiles(withHidden(`import "${name}";`))).toThrow("which the platform would not have");
  });

  test("a newer plan is refused", () => {
    expect(() => readPlan(temporaryFolder({ "rollcall-plan.json": '{"formatVersion":2}' }))).toThrow("newer rollcall");
  });
});

test.each([
  ["20.20.2", "2026-04-30", "20.20.2"],
  ["20.20.2", "2026-05-01", "24"],
  ["22.17.0", "2027-04-30", "22.17.0"],
  ["22.17.0", "2027-05-01", "24"],
  ["25.1.0", "2026-03-01", "24"],
  ["24.13.1", "2028-04-30", "24.13.1"],
  ["24.13.1", "2028-05-01", "26"],
  ["27.0.0", "2030-04-30", "27.0.0"],
  ["27.0.0", "2030-05-01", "28"],
])("an export made by Node %s on %s asks for Node %s", (own, today, wanted) => {
  expect(nodeForExport(own, new Date(today))).toBe(wanted);
});

describe("lateness on Gradescope", () => {
  const due = { due_date: "2026-03-07T21:59:00.000000-08:00" };
  const lateness = (metadata: object, plan: Partial<Plan> = {}) =>
    latenessIn(path.join(temporaryFolder({ m: JSON.stringify(metadata) }), "m"), plan as Plan);

  test("days follow the course's calendar when the clocks change", () => {
    const metadata = { created_at: "2026-03-08T22:30:00.000000-07:00", assignment: due };
    expect(lateness(metadata)?.days).toBeLessThan(1);
    expect(lateness(metadata, { timeZone: "America/Chicago" })?.days).toBeGreaterThan(1);
  });

  test("one member's extension holds for the group", () => {
    const users = [{ assignment: due }, { assignment: { due_date: "2026-03-09T12:00:00Z" } }, {}];
    expect(lateness({ created_at: "2026-03-09T12:05:00Z", assignment: due, users })?.minutes).toBe(5);
  });

  test("the course's deadline holds only where Gradescope states none", () => {
    const [created_at, plan] = ["2026-03-01T00:10:00Z", { due: "2026-03-01T00:00:00Z" }];
    expect(lateness({ created_at, assignment: due }, plan)).toBeUndefined();
    expect(lateness({ created_at, assignment: { due_date: null } }, plan)?.minutes).toBe(10);
    expect(lateness({ created_at })).toBeUndefined();
  });

  test("with no time there is no guess", () => {
    expect(() => lateness({ assignment: due })).toThrow("created_at");
  });
});

describe("PrairieLearn", () => {
  const resultWith = (score: number, criteria: CriterionResult[]) =>
    ({ id: "", status: "graded", score, maxScore: 10, notes: [], flags: [], criteria }) as const;
  const criterion = { id: "a", title: "A", score: 0, maxScore: 10, checks: [] };

  test("a result stays under 1 MB, and is text that a database takes", () => {
    const message = `\0\ud800${"界😀".repeat(100_000)}`;
    const check: CheckResult = { name: "b", status: "failed", kind: "behaviour", visibility: "public", message };
    const result = resultWith(0, Array(20).fill({ ...criterion, checks: [check] }));
    const json = JSON.stringify(prairieLearnResults({ ...result, notes: [message], flags: [] }, 10));
    expect(Buffer.byteLength(json)).toBeLessThan(1_000_000);
    expect(json).not.toMatch(/\\u(0000|d[89a-f])/);
  });

  test("extra credit does not take the score past 1", () => {
    const result = resultWith(12, [
      { ...criterion, score: 10 },
      { ...criterion, score: 2, extraCredit: true },
    ]);
    expect(prairieLearnResults({ ...result, notes: [], flags: [] }, 10)).toMatchObject({
      score: 1,
      tests: [{ max_points: 10 }, { points: 2, max_points: 0 }],
    });
  });

  test("a spec's braces, tags, code blocks and pictures survive", () => {
    const spec =
      "`style={{ a: 1 }}` </markdown>\r\n```transcript\r\nx\r\n```\r\n```tsx\r\ny\r\n```\r\n![Board](art/board.png)";
    const lab = loadAssignment(ownAssignment("lab", { "spec.md": spec, "art/board.png": "picture" }));
    const files = questionFiles(lab, undefined, rubricFor(NO_COURSE, lab));
    expect(Buffer.from(files.get("question.html")!).toString()).toContain(
      "`style={{=<% %>=}}{{<%={{ }}=%> a: 1 }}` </markdown#>\n```\nx\n```\n```typescript\ny\n```\n" +
        "![Board]({{options.client_files_question_url}}/art/board.png)",
    );
    expect(Buffer.from(files.get("clientFilesQuestion/craps.ts")!)).toEqual(
      fs.readFileSync(path.join(builtIn, "craps", "starter", "craps.ts")),
    );
    expect(files.has("clientFilesQuestion/art/board.png")).toBe(true);
  });
});
