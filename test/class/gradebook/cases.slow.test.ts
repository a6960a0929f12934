// Whole runs on downloads and sheets that once sent a wrong grade, or sent a grade to the wrong student.
import fs from "node:fs";
import path from "node:path";
import { gunzipSync, unzipSync } from "fflate";
import { unpackTar } from "modern-tar";
import Papa from "papaparse";
import { digestOfFiles } from "../../../grader/util/files/digest.js";
import { rollcall } from "../../support/cli.js";
import { temporaryFolder } from "../../support/folders.js";
import { examine, grade } from "../grade/grading.js";
import { RIGHT, TYPE_ERROR, zip } from "../grade/made-up-class.js";

// The cases hold the same few programs, so each is examined once for all of them.
const examinations = new Map();
function examineOnce(job) {
  const key = digestOfFiles(job.files);
  if (!examinations.has(key)) examinations.set(key, examine(job));
  return examinations.get(key);
}

function copyOf(name, files = {}) {
  const cwd = temporaryFolder(files);
  if (name) fs.cpSync(path.join(__dirname, "fixtures", name), cwd, { recursive: true });
  const at = (file) => path.join(cwd, file);
  const ifThere = (file) => (file && fs.existsSync(at(file)) ? at(file) : undefined);
  const read = (file) => fs.readFileSync(at(file), "utf8");
  async function run(download, gradebook?, engine = examineOnce) {
    const files = { outFolder: at("out"), courseFile: ifThere("course.yaml"), gradebookFile: ifThere(gradebook) };
    const graded = await grade(at(download), files, engine);
    const results = Object.fromEntries(graded.submissions.map((result) => [result.id, result]));
    return { results, said: graded.warnings.join("\n"), steps: graded.importSteps?.join("\n") };
  }
  /** An import file's scores, by the first cell of each row. */
  const imported = (platform, column) => {
    const { data, meta } = Papa.parse(read(`out/import/${platform}.csv`), { header: true, skipEmptyLines: true });
    return Object.fromEntries(data.map((row) => [row[meta.fields[0]].trim(), row[column]]));
  };
  const feedback = (platform) => unzipSync(new Uint8Array(fs.readFileSync(at(`out/import/${platform}-feedback.zip`))));
  return { cwd, at, read, run, imported, feedback };
}

const textOf = (bytes) => Buffer.from(bytes).toString();

describe("from Moodle 5.0", () => {
  test.each([
    ["solo", { right: "5", late: "6", others: ["7", "8"] }],
    ["blind", { right: "12", late: "11", others: ["9", "10"] }],
  ])("%s: each participant gets their own score and page", async (name, { right, late, others }) => {
    const { run, read, imported, feedback } = copyOf("moodle");
    const { results, said, steps } = await run(`${name}.zip`, `${name}.csv`);
    expect(imported("moodle", "Grade")).toEqual({
      [`Participant ${right}`]: "100",
      [`Participant ${late}`]: "80",
      ...Object.fromEntries(others.map((id) => [`Participant ${id}`, String(results[id].score)])),
    });
    const pages = Object.entries(feedback("moodle"));
    expect(pages).toHaveLength(4);
    for (const [entry, page] of pages) expect(textOf(page)).toBe(read(`out/feedback/${entry.split("_")[1]}.html`));
    expect(said).toBe("");
    expect(steps).toContain("Allow updating records that have been modified more recently in Moodle");
    expect(steps).not.toContain("maximum");
  });

  test("groups: members get their group's score, and the zip has a page under each group's folder", async () => {
    const { run, imported, feedback } = copyOf("moodle");
    const { results } = await run("groups.zip", "groups.csv");
    const [red, blue] = [results["1"], results["2"]].map(({ score }) => String(score));
    expect(red).not.toBe(blue);
    expect(imported("moodle", "Grade")).toEqual({
      "Participant 1": blue,
      "Participant 2": red,
      "Participant 3": red,
      "Participant 4": blue,
    });
    const pages = Object.entries(feedback("moodle")).map(([name, page]) => [name, textOf(page).match(/Team \w+/)![0]]);
    expect(pages).toEqual([
      ["Team Red_1_assignsubmission_file/feedback.html", "Team Red"],
      ["Team Blue_2_assignsubmission_file/feedback.html", "Team Blue"],
    ]);
  });

  test("out of 20: the worksheet scales the scores, and without it the run says what the maximum must be", async () => {
    const { run, imported } = copyOf("moodle");
    await run("out-of-20.zip", "out-of-20.csv");
    expect(imported("moodle", "Grade")).toMatchObject({ "Participant 16": "20", "Participant 15": "16" });
    expect((await run("out-of-20.zip")).steps).toContain("maximum on the platform must be 100 points");
  });

  test("a scale is refused with its cause, before anything is written", async () => {
    const { run, at } = copyOf("moodle");
    await expect(run("scale.zip", "scale.csv")).rejects.toThrow("on a scale (Not yet competent, Competent)");
    expect(fs.existsSync(at("out"))).toBe(false);
  });

  test("a draft is flagged, and has no score or page until a marker gives an override", async () => {
    const { run, at, read, imported, feedback } = copyOf("moodle");
    const { results } = await run("drafts.zip", "drafts.csv");
    expect(results["13"].flags).toEqual([expect.stringContaining("draft")]);
    expect(imported("moodle", "Grade")).toMatchObject({ "Participant 13": "", "Participant 16": "20" });
    expect(Object.keys(feedback("moodle")).join()).not.toContain("_13_");
    expect(read("out/report.html")).toContain("In doubt");

    fs.writeFileSync(at("out/marks/own.csv"), "email,override,comment\njose@example.invalid,90,Submit next time\n");
    await run("drafts.zip", "drafts.csv");
    expect(imported("moodle", "Grade")["Participant 13"]).toBe("18");
    expect(imported("moodle", "Feedback comments")["Participant 13"]).toBe("Submit next time");
    expect(Object.keys(feedback("moodle")).join()).toContain("_13_");
  });
});

test("a grade that is replaced is named, and a column of words gets no number", async () => {
  const { run, read, imported } = copyOf("export-overwrites");
  const { results, said } = await run("dl.zip", "regraded.csv");
  expect(said).toContain(`marshbo (4002): 99.00 → ${results["4002"].score}`);
  expect(said).not.toContain("4001");
  expect(imported("canvas", "Craps (771)")["Quill, Ana"]).toBe("100");

  const words = await run("dl.zip", "passfail.csv");
  expect(words.said).toContain('holds words ("complete")');
  expect(words.steps).not.toContain("canvas.csv");
  expect(read("out/import/canvas.csv")).toBe(read("passfail.csv"));
});

test("a row with one student's id and another's name reaches neither, and holds both back", async () => {
  const { run, read, imported } = copyOf("marks-id-name-disagree");
  const { results } = await run("dl.zip");
  const doubts = [expect.stringMatching(/line 2: The id is that of Ana Quill \(4001\), but .* Bo Marsh \(4002\)/)];
  expect(results).toMatchObject({ 4001: { score: 100, doubts }, 4002: { doubts } });
  expect(imported("canvas", "Craps")).toEqual({});
  expect(read("out/feedback/4001.html")).not.toContain("Bo");
});

test("an email at another domain is another student", async () => {
  const { results } = await copyOf("roster-email-domain").run("dl");
  expect(results["jlee@law.example.edu"].flags).toEqual(["Matches no single student in the roster."]);
  expect(results["jlee@cs.example.edu"]).toMatchObject({ name: "Jo Lee", status: "missing" });
});

test("Sam Lee and Lee Sam are two students of the term, and a join by name is said", () => {
  const { cwd } = copyOf("moodle-namesakes-term");
  rollcall(["grade", "craps", "a.zip", "--out", "a"], { cwd });
  const graded = rollcall(["grade", "rock-paper-scissors", "b.zip", "--out", "b"], { cwd });
  expect(graded.stdout).toMatch(/To hand the grades back:\n {2}1\. The assignment's maximum/);
  const { stdout, stderr } = rollcall(["gradebook", "a", "b"], { cwd });
  expect(stdout.match(/^\d+,[^,]*/gm)).toEqual(["501,Sam Lee", "503,Ana Quill", "602,Lee Sam"]);
  expect(stderr).toMatch(/Joined by name alone.*: Ana Quill \(503\)\./);
});

describe("a marks sheet that is saved during the run", () => {
  const SHEET = "id,override\n4001,50\n";
  const saveIn = (at) => {
    fs.mkdirSync(at("out/marks"), { recursive: true });
    fs.writeFileSync(at("out/marks/marks.csv"), SHEET);
  };
  afterEach(() => jest.restoreAllMocks());

  test("counts if the class is still being examined", async () => {
    const { run, at, read, imported } = copyOf("marks-saved-mid-run");
    const { said } = await run("dl.zip", undefined, (job) => (saveIn(at), examineOnce(job)));
    expect([imported("canvas", "Craps").stua, read("out/marks/marks.csv"), said]).toEqual(["50", SHEET, ""]);
  });

  test("is kept and warned of after that", async () => {
    const { run, at, read } = copyOf("marks-saved-mid-run");
    const rename = fs.renameSync;
    jest.spyOn(fs, "renameSync").mockImplementation((from, to) => {
      if (to === at("out/report.html")) saveIn(at);
      rename(from, to);
    });
    expect((await run("dl.zip")).said).toContain("marks.csv changed after the marks had been read");
    expect(read("out/marks/marks.csv")).toBe(SHEET);
  });
});

test("Canvas's feedback has the form of the file whose name it will get", async () => {
  const { run, read, feedback } = copyOf(undefined, {
    "course.yaml": "hiddenChecks: count",
    "dl.zip": zip({
      "one_11_91_craps.ts": TYPE_ERROR,
      "two_12_92_work.zip": zip({ "craps.ts": RIGHT }),
      "three_13_93_craps.txt": RIGHT.replaceAll("=== 11", "=== 10"),
      "uses_15_95_work.tar.gz": "",
      "four_14_94_craps.pdf": "%PDF-1.7",
    }),
  });
  const { said } = await run("dl.zip");
  const files = feedback("canvas");
  expect(Object.keys(files)).toEqual([
    "one_11_91_feedback.ts",
    "two_12_92_feedback.zip",
    "three_13_93_feedback.txt",
    "uses_15_95_feedback.tar.gz",
  ]);
  const [{ header, data }] = await unpackTar(gunzipSync(files["uses_15_95_feedback.tar.gz"]));
  expect([header.name, textOf(data)]).toEqual(["feedback.html", read("out/feedback/15.html")]);
  const script = textOf(files["one_11_91_feedback.ts"]);
  expect(script).toMatch(/^\/\/ one \(11\): \d+(\.\d+)? \/ 100$[^]*is not assignable/m);
  expect(
    script
      .trimEnd()
      .split("\n")
      .filter((line) => !line.startsWith("//")),
  ).toEqual([]);
  expect(textOf(unzipSync(files["two_12_92_feedback.zip"])["feedback.html"])).toBe(read("out/feedback/12.html"));
  expect(textOf(files["three_13_93_feedback.txt"])).toMatch(/^Feedback on Craps[^]*hidden check \d/);
  expect(said).toContain("The feedback zip has nothing for four (14)");
});
