import fs from "node:fs";
import path from "node:path";
import { loadAssignment } from "../../../grader/host/load-assignment.js";
import { readSubmission } from "../../../grader/class/downloads/read-submission.js";
import type { Examine } from "../../../grader/class/store/examination-cache.js";
import { readResults } from "../../../grader/class/store/results-folder.js";
import { remove } from "../../../grader/util/files/remove.js";
import { temporaryFolder } from "../../support/folders.js";
import { assignment, grade, scoresOf, snapshotOf } from "./grading.js";
import { RIGHT, STARTER, TYPE_ERROR, zip } from "./made-up-class.js";

const SCORES = { s001: 100, s002: 90, s003: 100 };

function classroom() {
  const root = temporaryFolder({
    "class/s001/craps.ts": RIGHT,
    "class/s002/craps.ts": TYPE_ERROR,
    "class/s003/craps.ts": RIGHT,
    "emailed.ts": RIGHT,
  });
  const at = (...steps: string[]) => path.join(root, ...steps);
  return { at, input: at("class"), outFolder: at("results") };
}

const neverCalled: Examine = () => Promise.reject(new Error("The engine was started."));
const findsNothing: Examine = async () => ({ status: "missing", notes: [], flags: [], sources: [], verdicts: [] });

afterEach(() => jest.restoreAllMocks());

describe("grading again", () => {
  test("examines and rewrites nothing when nothing changed", async () => {
    const { input, outFolder } = classroom();
    const first = await grade(input, { outFolder });
    const before = snapshotOf(outFolder);
    const second = await grade(input, { outFolder }, neverCalled);
    expect([first.examinedAfresh, second.examinedAfresh]).toEqual([2, 0]);
    expect(second.submissions).toEqual(first.submissions);
    expect(second.changes).toEqual([]);
    expect(snapshotOf(outFolder)).toEqual(before);
  });

  test("examines only a changed submission, and says what it did to the score", async () => {
    const { at, input, outFolder } = classroom();
    await grade(input, { outFolder });
    fs.writeFileSync(at("class/s002/craps.ts"), `${RIGHT}\n`);
    remove(at("class/s003"));
    const { examinedAfresh, changes } = await grade(input, { outFolder });
    expect(examinedAfresh).toBe(1);
    expect(changes).toEqual([{ id: "s002", before: 90, after: 100, why: "the submission changed (compiles 0 → 10)" }]);

    const fresh = await grade(input, { outFolder, fresh: true }, neverCalled);
    expect(fresh.changes).toEqual([{ id: "s003", before: 100, why: "no longer in the class" }]);
    expect(fs.readdirSync(at("results/submissions"))).toEqual(["s001", "s002"]);
  });

  test("examines everyone after a change to a suite or to the seed", async () => {
    const { at, input, outFolder } = classroom();
    fs.cpSync(assignment.folder, at("craps"), { recursive: true });
    const request = { outFolder, assignment: loadAssignment(at("craps")) };
    const afresh = async (more = {}) => (await grade(input, { ...request, ...more }, findsNothing)).examinedAfresh;
    expect([await afresh(), await afresh()]).toEqual([2, 0]);
    fs.appendFileSync(at("craps/tests/hidden.test.ts"), "\n");
    expect(await afresh()).toBe(2);
    fs.writeFileSync(at("course.yaml"), "formatVersion: 1\nseed: a-secret-of-this-term\n");
    expect(await afresh({ courseFile: at("course.yaml") })).toBe(2);
  });

  test("makes the pages again when a score changes or a page is gone", async () => {
    const { at, input, outFolder } = classroom();
    await grade(input, { outFolder });
    const page = fs.readFileSync(at("results/feedback/s002.html"), "utf8");
    remove(at("results/feedback/s002.html"));
    await grade(input, { outFolder }, neverCalled);
    expect(fs.readFileSync(at("results/feedback/s002.html"), "utf8")).toBe(page);

    fs.writeFileSync(at("results/marks/marks.csv"), "id,override\ns002,93.25\n");
    const { changes } = await grade(input, { outFolder }, neverCalled);
    expect(changes).toMatchObject([{ id: "s002", before: 90, after: 93.25, why: expect.stringMatching(/^now: /) }]);
    expect(fs.readFileSync(at("results/feedback/s002.html"), "utf8")).toContain("93.25");
  });

  test("examines again what is stored damaged", async () => {
    const { at, input, outFolder } = classroom();
    await grade(input, { outFolder });
    fs.truncateSync(
      at(
        "results/cache",
        fs.readdirSync(at("results/cache")).find((name) => name.endsWith(".jsonl"))!,
      ),
      100,
    );
    const graded = await grade(input, { outFolder });
    expect([graded.examinedAfresh, scoresOf(graded)]).toEqual([1, SCORES]);
  });

  test("tries again where the grader failed, and gives no score until then", async () => {
    const { input, outFolder } = classroom();
    const fails: Examine = async (job) => ({ ...(await findsNothing(job)), status: "error" });
    expect(scoresOf(await grade(input, { outFolder }, fails))).toEqual({ s001: null, s002: null, s003: null });
    const graded = await grade(input, { outFolder });
    expect(scoresOf(graded)).toEqual(SCORES);
    expect(graded.changes?.[0].why).toBe("the grader had failed");
  });
});

describe("a replacement", () => {
  test("stays in force without the emailed file, until it is deleted", async () => {
    const { at, input, outFolder } = classroom();
    await grade(input, { outFolder });
    const { changes } = await grade(input, { outFolder, replace: [`s002=${at("emailed.ts")}`] });
    expect(changes).toEqual([
      { id: "s002", before: 90, after: 100, why: "staff replaced the submission (compiles 0 → 10)" },
    ]);
    expect((await readSubmission(at("results/submissions/s002"))).map((file) => file.path)).toEqual(["emailed.ts"]);

    remove(at("emailed.ts"));
    expect(scoresOf(await grade(input, { outFolder }, neverCalled)).s002).toBe(100);

    fs.writeFileSync(at("class/s002/craps.ts"), STARTER);
    const [, s002] = (await grade(input, { outFolder })).submissions;
    expect([s002.score, s002.flags]).toEqual([100, [expect.stringContaining("emailed.ts still counts")]]);

    remove(at("results/replacements"));
    expect((await grade(input, { outFolder })).changes?.[0]).toMatchObject({
      after: 0,
      why: expect.stringContaining("replacement was removed"),
    });
  });

  test("for an unknown student is refused, unless it is added", async () => {
    const { at, input, outFolder } = classroom();
    const request = [`s0022=${at("emailed.ts")}`];
    await expect(grade(input, { outFolder, replace: request })).rejects.toThrow('Did you mean "s002"?');
    expect(fs.existsSync(outFolder)).toBe(false);
    expect(scoresOf(await grade(input, { outFolder, add: request }))).toEqual({ ...SCORES, s0022: 100 });
  });
});

describe("nothing is lost", () => {
  test("when the results are inside the input", async () => {
    const { at, input } = classroom();
    const before = snapshotOf(input);
    await grade(input, { outFolder: at("class/results") });
    expect(scoresOf(await grade(input, { outFolder: at("class/results") }, neverCalled))).toEqual(SCORES);
    remove(at("class/results"));
    expect(snapshotOf(input)).toEqual(before);
  });

  test.each([
    ["class", "must not hold what is being graded"],
    [".", "must not hold what is being graded"],
    ["class/s001", "already holds other files"],
    ["emailed.ts", "is a file"],
  ])("when --out is %s", async (out, message) => {
    const { at, input } = classroom();
    const before = snapshotOf(at());
    await expect(grade(input, { outFolder: at(out) })).rejects.toThrow(message);
    expect(snapshotOf(at())).toEqual(before);
  });

  test("when one file or another assignment is graded into a class's results", async () => {
    const { at, input, outFolder } = classroom();
    await grade(input, { outFolder }, findsNothing);
    const before = snapshotOf(outFolder);
    await expect(grade(at("emailed.ts"), { outFolder })).rejects.toThrow("--replace STUDENT=");
    await expect(grade(input, { outFolder, assignment: { ...assignment, id: "other" } })).rejects.toThrow(
      "holds the results of craps",
    );
    expect(snapshotOf(outFolder)).toEqual(before);
  });

  test("when the results come from a newer rollcall", async () => {
    const { at, input, outFolder } = classroom();
    await grade(input, { outFolder }, findsNothing);
    fs.writeFileSync(at("results/record.json"), '{ "formatVersion": 2 }');
    await expect(grade(input, { outFolder })).rejects.toThrow("written by a newer rollcall");
  });

  test.each([1, 2, 3, 5, 8, 11])("when the disk fills in the middle of write %i", async (fatalWrite) => {
    const { at, input, outFolder } = classroom();
    await grade(input, { outFolder });
    fs.writeFileSync(at("class/s002/craps.ts"), `${RIGHT}\n`);
    const before = snapshotOf(outFolder);

    let writes = 0;
    const write = fs.writeFileSync;
    jest.spyOn(fs, "writeFileSync").mockImplementation((file, data) => {
      if (++writes < fatalWrite) return write(file, data);
      write(file, (data as Buffer).subarray(0, 2));
      throw Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
    });
    await expect(grade(input, { outFolder })).rejects.toThrow("the disk is full");
    jest.restoreAllMocks();
    const interrupted = snapshotOf(outFolder);

    const { changes } = await grade(input, { outFolder });
    expect(changes).toMatchObject([{ id: "s002", before: 90, after: 100 }]);
    const after = snapshotOf(outFolder);
    for (const [name, { text }] of Object.entries(interrupted))
      expect([before[name]?.text, after[name]?.text]).toContain(text);
  });

  test("when the results folder is read-only, which is found before any grading", async () => {
    const { input, outFolder } = classroom();
    jest.spyOn(fs, "mkdirSync").mockImplementation(() => {
      throw Object.assign(new Error("read-only file system"), { code: "EROFS" });
    });
    await expect(grade(input, { outFolder }, neverCalled)).rejects.toThrow("the disk is read-only");
  });

  test("when the download is damaged in one student's file: that is an error, and no score", async () => {
    const bytes = Buffer.from(zip({ "s001/craps.ts": RIGHT, "s002/craps.ts": TYPE_ERROR, "s003/craps.ts": RIGHT }, 0));
    bytes.write("MUCKY", bytes.indexOf("LUCKY"));
    const graded = await grade(path.join(temporaryFolder({ "class.zip": bytes }), "class.zip"));
    expect(scoresOf(graded)).toEqual({ ...SCORES, s002: null });
  });

  test("when ids are no names for files", async () => {
    const ids = ["CON", "Student", "student", "a:b?", "<script>", "=SUM(A1)", "学".repeat(200)];
    const root = temporaryFolder({ "class.zip": zip(Object.fromEntries(ids.map((id) => [`${id}/craps.ts`, RIGHT]))) });
    await grade(path.join(root, "class.zip"), { outFolder: path.join(root, "results") });
    expect(
      readResults(path.join(root, "results"))
        .result.submissions.map(({ id }) => id)
        .sort(),
    ).toEqual(ids.sort());
    const names = fs.readdirSync(path.join(root, "results/submissions"));
    expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(ids.length);
    expect(names.filter((name) => /^con$|[<>:?]/i.test(name))).toEqual([]);
  });
});

test("only a few submissions are in memory at a time", async () => {
  const files = Array.from({ length: 100 }, (_, n) => [`s${n}/craps.ts`, `// ${n}`]);
  let [waiting, most] = [0, 0];
  await grade(temporaryFolder(Object.fromEntries(files)), { jobs: 1 }, async (job) => {
    most = Math.max(most, ++waiting);
    await new Promise(setImmediate);
    waiting--;
    return findsNothing(job);
  });
  expect(most).toBe(8);
});
