import { rollcall } from "../support/cli.js";
import { temporaryFolder } from "../support/folders.js";
import { contentsOf, read } from "../workspace/support.js";

describe("the command", () => {
  test.each([
    [["moodle", "craps", "--out", "x"], "gradescope, prairielearn, github"],
    [["github", "craps", "--out", "mine.yml"], "is not an earlier export"],
    [["github", "craps", "--out", "x", "--part", "A"], "Leave --part out"],
    [["gradescope", "craps", "--out", "x.zip", "--image", "a/b"], "for prairielearn only"],
    [["gradescope", "craps", "--out", "x.zip", "--course", "course.yaml"], "line 3: No check is called"],
    [["prairielearn", "craps", "--out", "x", "--image", "a b"], "is not an image's name"],
  ])("refuses %j, and writes nothing", (args, message) => {
    const files = { "mine.yml": "on: push", "course.yaml": "assignments:\n  craps:\n    void: [no such check]\n" };
    const cwd = temporaryFolder(files);
    expect(rollcall(["export", ...args], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
    expect(contentsOf(cwd)).toEqual(files);
  });

  test("exports one part, and the question keeps its uuid for ever", () => {
    const cwd = temporaryFolder();
    const { stdout } = rollcall(["export", "prairielearn", "whack-a-mole", "--part", "A", "--out", "q"], { cwd });
    expect(stdout).toContain('"autoPoints": 15.');
    expect(JSON.parse(read(cwd, "q/info.json")).uuid).toBe("380c6222-e412-47c6-84b1-af2a53041909");
    expect(read(cwd, "q/question.html")).toContain('<pl-file-upload optional-file-names="call-graph.txt"');
  });
});
