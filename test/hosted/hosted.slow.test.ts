// Gradescope and PrairieLearn, each in its own layout under a temporary root. They share one real install.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { z } from "zod";
import { nodeForExport } from "../../grader/hosted/node-version.js";
import { rollcall } from "../support/cli.js";
import { temporaryFolder } from "../support/folders.js";
import { builtIn, contentsOf, handout, ownAssignment, read, write } from "../workspace/support.js";
import { exported, fill, right, run, total, wrong } from "./support.js";

const SEED = "a made-up secret";
const COURSE = `
timeZone: America/Chicago
seed: ${SEED}
roster: roster.csv
hiddenChecks: names
late: { percent: 10, of: score }
assignments:
  dice-lab:
    due: 2026-03-02 23:59
    points: { playGame: 30 }
    manual: [{ id: design, points: 5 }]
    extensions: { s017: 2 days }
`;
const DUE = "2026-03-02T21:59:00.000000-08:00";
const ON_TIME = "2026-03-02T21:59:40.365935-08:00";
const LATE = "2026-03-04T08:00:00.000000-08:00";

/** An instructor's own folder, with the course's files in it, and one hidden check that HIDDEN_WORD fails. */
const assignment = ownAssignment("dice-lab", {
  "course.yaml": COURSE,
  "roster.csv": "id,name\ns017,Student 017\ns018,Student 018\n",
  "tests/hidden-word.ts": 'export const WORD = "a word";',
  "tests/hidden.test.ts": `
    import { WORD } from "./hidden-word.js";
    describe("playGame", () => test("keeps the secret rule", () => expect(WORD).toBe(process.env.HIDDEN_WORD ?? WORD)));
    ${read(builtIn, "craps/tests/hidden.test.ts")}`,
});
const course = ["--course", path.join(assignment, "course.yaml")];
const autograder = path.join(temporaryFolder(), "auto grader");
const source = path.join(autograder, "source");
let said = "";

/** What `grade` gives for a program that Gradescope took in at this time. */
function gradeOf(program: string, createdAt: string) {
  const download = temporaryFolder({
    "export/submission_1/craps.ts": program,
    "export/submission_metadata.yml": `submission_1:\n  :submitters:\n  - :name: Student 018\n    :sid: s018\n  :created_at: ${createdAt.replace("T", " ").replace(/-08:00$/, " -08:00")}\n`,
  });
  const { submissions } = JSON.parse(rollcall(["grade", assignment, download, "--json", ...course]).stdout);
  return submissions.find(({ status }: { status: string }) => status === "graded");
}

/** A PATH with Ubuntu's old Node, and a curl that serves an archive of the Node that runs these tests. */
function pathWithOldNode() {
  const name = `node-${process.version}-linux-${process.arch}`;
  const npm = run("sh", ["-c", "command -v npm"], ".").stdout.trim();
  const mirror = temporaryFolder({
    [`${name}/bin/node`]: `#!/bin/sh\nexec "${process.execPath}" "$@"\n`,
    [`${name}/bin/npm`]: `#!/bin/sh\nexec "${npm}" "$@"\n`,
    "bin/node": "#!/bin/sh\necho v12.22.9\n",
    "bin/curl": '#!/bin/sh\nfor url; do :; done\necho "$url" >>downloads.log\ncp "$(dirname "$0")/../${url##*/}" .\n',
  });
  run("chmod", ["-R", "+x", "."], mirror);
  run("tar", ["-czf", `${name}.tar.gz`, name], mirror);
  const sum = createHash("sha256").update(fs.readFileSync(path.join(mirror, `${name}.tar.gz`)));
  write(mirror, "SHASUMS256.txt", `${sum.digest("hex")}  ${name}.tar.gz\n`);
  return [path.join(mirror, "bin"), process.env.PATH].join(path.delimiter);
}
const PATH = pathWithOldNode();

beforeAll(() => {
  const zip = exported("gradescope", assignment, "lab.zip", ...course);
  said = zip.said;
  fs.mkdirSync(source, { recursive: true });
  run("unzip", ["-q", zip.out], source);
  fs.copyFileSync(path.join(source, "run_autograder"), path.join(autograder, "run_autograder"));
  const { status, stderr } = run(path.join(source, "setup.sh"), [], autograder, { PATH });
  if (status !== 0) throw new Error(stderr);
});

/** Runs an entry script with a suite that will not load. */
function withBrokenSuite<Result>(folder: string, action: () => Result) {
  const file = "assignments/dice-lab/tests/hidden.test.ts";
  const suite = read(folder, file);
  write(folder, file, 'throw new Error("a fault in the suite");');
  try {
    return action();
  } finally {
    write(folder, file, suite);
  }
}

describe("gradescope", () => {
  const text = z.literal("text");
  const format = z.strictObject({
    score: z.number(),
    output: z.string(),
    output_format: text,
    stdout_visibility: z.literal("hidden"),
    tests: z.array(
      z.strictObject({
        name: z.string().min(1),
        name_format: text,
        score: z.number(),
        max_score: z.number(),
        status: z.enum(["passed", "failed"]),
        output: z.string(),
        output_format: text,
        visibility: z.enum(["visible", "after_published"]),
      }),
    ),
  });

  function submit(files: Record<string, string>, createdAt = ON_TIME, env = {}) {
    fill(path.join(autograder, "submission"), files);
    const metadata = { created_at: createdAt, assignment: { due_date: DUE }, users: [{ name: "Student 018" }] };
    write(autograder, "submission_metadata.json", JSON.stringify(metadata));
    return run(path.join(autograder, "run_autograder"), [], autograder, { PATH, ...env });
  }

  function resultsFor(...args: Parameters<typeof submit>) {
    expect(submit(...args)).toMatchObject({ status: 0, stderr: "" });
    const results = format.parse(JSON.parse(read(autograder, "results/results.json")));
    expect(total(results.tests.map(({ score }) => score))).toBe(results.score);
    expect(total(results.tests.map(({ max_score }) => max_score))).toBe(95);
    return { ...results, visible: results.tests.filter(({ visibility }) => visibility === "visible") };
  }

  test("the zip has the seed, but no student, reference or registry's address", () => {
    expect(fs.readdirSync(path.join(source, "assignments", "dice-lab"))).toEqual([
      "assignment.yaml",
      "starter",
      "tests",
    ]);
    expect(read(source, "rollcall-plan.json")).toContain(SEED);
    expect(read(source, "rollcall-plan.json")).not.toMatch(/s01[78]|roster/);
    expect(read(source, "rollcall/package-lock.json")).not.toContain('"resolved"');
    expect(said).toMatch(/95 autograder points[^]*design \(5 points\)[^]*2 Mar 2026, 23:59[^]*Warning.*"extensions"/);
  });

  test("setup.sh fetches a Node that is still kept up", () => {
    const node = nodeForExport();
    const release = node === process.versions.node ? `v${node}` : `latest-v${node}.x`;
    const urls = read(source, "downloads.log").trim().split("\n");
    expect(urls.map(path.posix.dirname)).toEqual(Array(2).fill(`https://nodejs.org/dist/${release}`));
  });

  test("right work gets full marks, and a failed hidden check changes nothing that is visible", () => {
    const passing = resultsFor({ "craps.ts": right });
    expect(passing.score).toBe(95);
    expect(passing.tests.filter(({ status }) => status === "failed")).toEqual([]);

    const failing = resultsFor({ "craps.ts": right }, ON_TIME, { HIDDEN_WORD: "another word" });
    expect(failing.score).toBeLessThan(95);
    expect([failing.output, failing.visible]).toEqual([passing.output, passing.visible]);
    expect(JSON.stringify(failing.visible)).not.toContain("secret rule");
    expect(JSON.stringify(failing.tests)).toContain("✗ keeps the secret rule");
    expect(JSON.stringify(failing.tests)).not.toContain("another word");
  });

  test("wrong and late work gets the score that grade gives, and is told where", () => {
    const { score, output, visible, tests } = resultsFor({ "my work/craps.ts": wrong }, LATE);
    const graded = gradeOf(wrong, LATE);
    expect(score).toBe(graded.score);
    expect(tests.at(-1)).toMatchObject({ name: "Late work", score: graded.adjustments.at(-1).points });
    expect(output).toMatch(/^Fix this first: /);
    expect(output).toMatch(/late, which costs 20% of the score\.$/);
    expect(visible.find(({ status }) => status === "failed")?.output).toMatch(/craps\.ts:\d+/);
  });

  test("an empty submission is told so at once", () => {
    const { score, output, visible } = resultsFor({});
    expect(score).toBe(0);
    expect(output).toContain("nothing to grade");
    expect(visible).toMatchObject([{ status: "failed" }]);
  });

  test("a failure of the grader leaves no score, not even an earlier one", () => {
    write(autograder, "results/results.json", '{"score":0}');
    const { status, stderr } = withBrokenSuite(source, () => submit({ "craps.ts": right }));
    expect([status, stderr]).toEqual([1, expect.stringContaining("a fault in the suite")]);
    expect(fs.existsSync(path.join(autograder, "results/results.json"))).toBe(false);
  });
});

describe("prairielearn", () => {
  const format = z.union([
    z.strictObject({ gradable: z.literal(false), message: z.string() }),
    z.strictObject({
      gradable: z.literal(true),
      score: z.number().min(0).max(1),
      message: z.string(),
      tests: z.array(
        z.strictObject({ name: z.string(), points: z.number(), max_points: z.number(), output: z.string() }),
      ),
    }),
  ]);
  const container = temporaryFolder();
  const root = path.join(container, "grade");
  const home = path.join(container, "opt", "rollcall");
  let question = "";

  // Follows the Dockerfile. Its one command has been run already, by setup.sh, on the same two files.
  beforeAll(() => {
    question = exported("prairielearn", assignment, "lab", ...course, "--image", "example/grader").out;
    const dockerfile = read(question, "Dockerfile");
    expect(dockerfile).toContain(`\nFROM node:${nodeForExport()}-slim\nWORKDIR /opt/rollcall\n`);
    for (const [, instruction, rest] of dockerfile.matchAll(/^(COPY|RUN) (.*)$/gm)) {
      if (instruction === "RUN") {
        expect(read(source, "setup.sh").split("\n")).toContain(rest);
        for (const file of ["package.json", "package-lock.json"]) {
          expect(read(home, file)).toBe(read(source, `rollcall/${file}`));
        }
        fs.symlinkSync(path.join(source, "rollcall", "node_modules"), path.join(home, "node_modules"));
        continue;
      }
      for (const file of rest.split(" ").slice(0, -1)) {
        const target = file.endsWith("/") ? home : path.join(home, path.basename(file));
        fs.cpSync(path.join(question, file), target, { recursive: true });
      }
    }
    fs.cpSync(path.join(question, "tests"), path.join(root, "tests"), { recursive: true });
  });

  function resultsFor(files: Record<string, string | Uint8Array>) {
    fill(path.join(root, "student"), files);
    const { entrypoint } = JSON.parse(read(question, "info.json")).externalGradingOptions;
    expect(run(path.join(container, entrypoint), [], container, { ROLLCALL_HOME: home }).status).toBe(0);
    return format.parse(JSON.parse(read(root, "results/results.json")));
  }

  test("the question names its image, shows the spec, and keeps its secrets in tests/", () => {
    expect(JSON.parse(read(question, "info.json"))).toMatchObject({
      uuid: expect.stringMatching(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-8[\da-f]{3}-[\da-f]{12}$/),
      type: "v3",
      gradingMethod: "External",
      externalGradingOptions: { image: expect.stringMatching(/^example\/grader:[\da-f]{12}$/) },
    });
    expect(read(question, "question.html")).toContain(read(assignment, "spec.md").split("\n")[0]);
    expect(read(question, "question.html")).toContain(
      'optional-file-names="craps.ts" optional-file-patterns="*.ts,*.tsx,*.zip"',
    );
    expect(read(question, "tests/run.sh")).not.toContain("\r");
    const secrets = Object.entries(contentsOf(question)).filter(([, text]) => /made-up secret|secret rule/.test(text));
    expect(secrets.map(([file]) => file.split("/")[0])).toEqual(["tests", "tests"]);
  });

  test("right work scores 1, since a person's points are counted apart", () => {
    expect(resultsFor({ "craps.ts": right })).toMatchObject({ gradable: true, score: 1 });
  });

  test("wrong work gets the score that grade gives", () => {
    const results = resultsFor({ "craps.ts": wrong });
    const { score } = gradeOf(wrong, ON_TIME);
    expect(score).toBeLessThan(95);
    expect(results).toMatchObject({ gradable: true, score: score / 95 });
    expect(results.gradable && total(results.tests.map(({ points }) => points))).toBe(score);
  });

  test("the zip that submit writes is graded, unless other files leave in doubt which work is meant", () => {
    const cwd = handout("work", assignment);
    write(cwd, "dice-lab/craps.ts", right);
    expect(rollcall(["submit"], { cwd }).status).toBe(0);
    const zip = { "dice-lab-submission.zip": fs.readFileSync(path.join(cwd, "dice-lab-submission.zip")) };
    expect(resultsFor(zip)).toMatchObject({ gradable: true, score: 1 });
    expect(resultsFor({ ...zip, "craps.ts": wrong })).toEqual({
      gradable: false,
      message: expect.stringContaining("which of craps.ts, dice-lab-submission.zip is your latest"),
    });
  });

  test("an empty submission spends no attempt", () => {
    expect(resultsFor({})).toEqual({ gradable: false, message: expect.stringContaining("nothing to grade") });
  });

  test("nor does a failure of the grader", () => {
    const results = withBrokenSuite(path.join(root, "tests"), () => resultsFor({ "craps.ts": right }));
    expect(results).toEqual({ gradable: false, message: expect.stringContaining("The grader failed") });
  });
});
