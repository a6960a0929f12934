import fs from "node:fs";
import path from "node:path";
import { checkId } from "../../../grader/model/checks/check-id.js";
import { createEngine } from "../../../grader/host/create-engine.js";
import { temporaryFolder } from "../../support/folders.js";
import { crapsWithSuite, edited, engine, jobFor, reference, startingWith } from "../grading.js";

test("a worker that is killed is replaced, and the submission gets its right verdicts", async () => {
  const marker = JSON.stringify(path.join(temporaryFolder(), "killed"));
  const job = crapsWithSuite(
    `import fs from "node:fs"; if (!fs.existsSync(${marker})) { fs.writeFileSync(${marker}, ""); process.exit(1); }`,
  );
  const { status, verdicts } = await engine.examine(job);
  expect(fs.existsSync(JSON.parse(marker))).toBe(true);
  expect(status).toBe("graded");
  expect(new Set(verdicts.map((verdict) => verdict.status))).toEqual(new Set(["passed"]));
});

test.each(["process.exit(1);", 'throw new Error("broken suite");'])(
  "a grader that keeps failing gives no score: %s",
  async (code) => {
    expect(await engine.examine(crapsWithSuite(code))).toMatchObject({ status: "error", verdicts: [] });
    expect((await engine.examine(jobFor(reference))).status).toBe("graded");
  },
);

test("a broken suite is tried twice for a whole class, and not twice for each student", async () => {
  const log = path.join(temporaryFolder(), "tries");
  const job = crapsWithSuite(
    `import fs from "node:fs"; fs.appendFileSync(${JSON.stringify(log)}, "x"); throw new Error("broken");`,
  );
  const examinations = await Promise.all(Array.from({ length: 8 }, () => engine.examine(job)));
  expect(new Set(examinations.map(({ status }) => status))).toEqual(new Set(["error"]));
  expect(fs.readFileSync(log, "utf8")).toBe("xx");
});

test("a thread that reads helps with the running when the other is held up", async () => {
  // Each student's check waits for another's to begin, so one thread alone would never finish.
  const arrivals = JSON.stringify(temporaryFolder());
  const job = crapsWithSuite(`import fs from "node:fs"; import { threadId } from "node:worker_threads";
    import { load } from "rollcall/testing";
    describe("main", () => test("extra", () => {
      if (!load().has("judgeFirstRoll")) return;
      fs.writeFileSync(${arrivals} + "/" + threadId, "");
      while (fs.readdirSync(${arrivals}).length < 2) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    }));`);
  const pair = createEngine({ jobs: 2 });
  const examinations = await Promise.all([pair.examine(job), pair.examine(job)]).finally(() => pair.close());
  expect(examinations.map(({ status }) => status)).toEqual(["graded", "graded"]);
  expect(fs.readdirSync(JSON.parse(arrivals))).toHaveLength(2);
});

test("closing the engine gives no score to work that is still waiting", async () => {
  const pair = createEngine({ jobs: 2 });
  const examinations = Promise.all([1, 2, 3].map(() => pair.examine(jobFor(reference))));
  await pair.close();
  expect((await examinations).map(({ status }) => status)).toEqual(["error", "error", "error"]);
});

test("a plain expect reads as expected and got, with no matcher noise", async () => {
  const job = crapsWithSuite(`import { load } from "rollcall/testing";
    describe("playGame", () => test("extra", () => expect(load().code.playGame()).toMatchObject({ rolls: -1 })));`);
  const { message } = (await engine.examine(job)).verdicts.find(({ name }) => name === "extra")!;
  expect(message).toMatch(/^Expected: {2}\{ rolls: -1 \}\nGot: {7}\{ won: (true|false), rolls: \d+ \}$/);
});

describe("replay", () => {
  const source = startingWith(
    "judgeLaterRoll",
    'console.log("rolled", sum, { point });',
    edited("sum === point", "sum === point || sum === 11"),
  );
  const name = "playGame keeps rolling after an 11 once the point is set";

  test("runs a check on the same dice, and shows what the program printed", async () => {
    const job = jobFor(source, "secret");
    const { showsWork, ...graded } = (await engine.examine(job)).verdicts.find((verdict) => verdict.name === name)!;
    const { verdict, screens } = await engine.replay({ ...job, check: checkId("playGame", name) });
    expect(verdict).toEqual(graded);
    expect(screens.at(-1)).toBe("rolled 11 { point: 4 }\n");
  });

  test("offers the nearest id for a mistyped one", async () => {
    const id = checkId("playGame", name);
    await expect(engine.replay({ ...jobFor(source), check: `${id}x` })).rejects.toThrow(`Did you mean "${id}"?`);
  });
});
