// Downloads that once gave a wrong grade. Everyone in fixtures/ is made up.
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { temporaryFolder } from "../../support/folders.js";
import { grade, scoresOf } from "../grade/grading.js";
import { RIGHT, TYPE_ERROR, zip } from "../grade/made-up-class.js";
import { contentsOf, openZipOf } from "./opening.js";

const fixture = (name: string) => path.join(__dirname, "fixtures", name);
const importFile = (outFolder: string, platform: string) =>
  fs.readFileSync(path.join(outFolder, "import", `${platform}.csv`), "utf8");

test("on Canvas, a file that is named like a classmate's upload stays its own student's", async () => {
  const outFolder = temporaryFolder();
  const gradebookFile = fixture("canvas-wrong-student/export.csv");
  const scores = scoresOf(await grade(fixture("canvas-wrong-student/a.zip"), { outFolder, gradebookFile }));
  const entries = unzipSync(fs.readFileSync(fixture("canvas-wrong-student/a.zip")));
  const own = temporaryFolder({ "craps.ts": entries["yorkgus_2390415_20490050_2140877_20481300_craps.ts"] });
  const [{ score: ownScore }] = (await grade(own)).submissions;
  expect(ownScore).toBeLessThan(100);
  expect(scores).toEqual({ 2140311: 100, 2140877: 100, 2151002: 100, 2390415: ownScore, 981204: 100, 2402210: 100 });
  expect(importFile(outFolder, "canvas")).toMatch(/,2140877,.*,100(\.00)?\s/);
});

test.each([
  ["canvas-wrong-student/b.zip", { 2140311: 100, 2140877: 100, 2151002: 100, 2390415: 100, 981204: 100, 2402210: 100 }],
  ["canvas-older-upload.zip", { 4001: 100, 4002: 100 }],
  ["empty-last-attempt.zip", { aq: 100, fz: 100 }],
  ["brightspace-forgotten-file.zip", { 397063: 100, 397064: 100 }],
  ["brightspace-flat.zip", { 123456: 100, 123457: 100 }],
])("%s is graded, with no doubt", async (name, scores) => {
  const graded = await grade(fixture(name));
  expect(scoresOf(graded)).toEqual(scores);
  expect(graded.record.handIns.flatMap(({ handIn }) => handIn.doubts ?? [])).toEqual([]);
});

test("an empty attempt after the deadline does not make the earlier one late", async () => {
  const { record } = await grade(fixture("empty-last-attempt.zip"));
  expect(record.handIns[1].handIn).toMatchObject({ id: "fz", submittedAt: "2026-10-31T19:00:00" });
});

test("flat Brightspace names give names, ids and times", async () => {
  const { record } = await grade(fixture("brightspace-flat.zip"));
  expect(record.handIns.map(({ handIn }) => handIn)).toMatchObject([
    { name: "Ada Lee", sid: "N0123456", submittedAt: "2025-10-06T09:30:00", attempts: 2 },
    { name: "Bo Kim", sid: "N0123457", submittedAt: "2025-10-06T09:30:00" },
  ]);
});

test("an anonymous Canvas download has three students, one of them late", async () => {
  const graded = await grade(fixture("canvas-anonymous.zip"));
  expect(graded.record.handIns.map(({ handIn, sourcePaths }) => [handIn.id, handIn.late, sourcePaths.length])).toEqual([
    ["Qw9Ty", true, 1],
    ["aB3xZ", false, 1],
    ["k7Lm2", false, 3],
  ]);
  expect(scoresOf(graded).k7Lm2).toBe(100);
});

test("a .tar.gz is graded, and a .7z and rich text are flagged", async () => {
  const { submissions } = await grade(fixture("refused-formats.zip"));
  expect(Object.fromEntries(submissions.map(({ id, score, flags }) => [id, flags.join(" ") || score]))).toEqual({
    ana: 100,
    bo: expect.stringContaining("bo.7z was left out"),
    cy: 100,
    di: expect.stringContaining("craps.ts.rtf is a word processor's document"),
    ed: expect.stringContaining("craps.ts is a rich text document"),
  });
});

test("a .tar.gz that unpacks to more than a zip may be is left out", async () => {
  const bomb = Buffer.concat(Array(257).fill(gzipSync(Buffer.alloc(2 ** 20))));
  const { 4001: told } = await contentsOf(openZipOf({ "a_4001_90001_work.tar.gz": bomb }));
  expect(told).toEqual([expect.stringContaining("larger than 256 MB")]);
});

test("a score in doubt stays out of the import file, until staff say which work counts", async () => {
  const root = temporaryFolder({
    "download.zip": zip({
      "a_4001_90001_craps.ts": RIGHT,
      "b_4002_90002_craps.ts": RIGHT,
      "b_4002_90003_game.ts": TYPE_ERROR,
    }),
    "emailed.ts": RIGHT,
  });
  const [input, outFolder, emailed] = ["download.zip", "results", "emailed.ts"].map((name) => path.join(root, name));
  const { submissions } = await grade(input, { outFolder });
  expect(submissions[1].flags.join()).toContain("whether the later game.ts is meant to replace craps.ts");
  expect(importFile(outFolder, "canvas")).toContain("4001");
  expect(importFile(outFolder, "canvas")).not.toContain("4002");
  await grade(input, { outFolder, replace: [`4002=${emailed}`] });
  expect(importFile(outFolder, "canvas")).toContain("4002,,100");
});
