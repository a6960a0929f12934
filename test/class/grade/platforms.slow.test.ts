import path from "node:path";
import fc from "fast-check";
import { digestOfFiles } from "../../../grader/util/files/digest.js";
import type { Examine } from "../../../grader/class/store/examination-cache.js";
import { temporaryFolder } from "../../support/folders.js";
import { examine, grade, scoresOf } from "./grading.js";
import { DOWNLOADS, madeUpClass, PDF, RIGHT, zip, type Files } from "./made-up-class.js";

const students = madeUpClass(300);
const expected = Object.fromEntries(students.map(({ id, score }) => [id, score]));

// The layouts hold the same few programs, so each is examined once for all of them.
const examinations = new Map<string, ReturnType<Examine>>();
const examineOnce: Examine = (job) => {
  const key = digestOfFiles(job.files);
  if (!examinations.has(key)) examinations.set(key, examine(job));
  return examinations.get(key)!;
};

const gradeZip = (files: Files, jobs?: number) =>
  grade(path.join(temporaryFolder({ "download.zip": zip(files) }), "download.zip"), { jobs }, examineOnce);

describe.each(Object.keys(DOWNLOADS))("a class of 300 from %s", (layout) => {
  const files = DOWNLOADS[layout](students);

  test("gets the same scores as everywhere else, zipped or unpacked", async () => {
    const zipped = await gradeZip(files);
    const unpacked = await grade(temporaryFolder(files), {}, examineOnce);
    expect(zipped.record.platform).toBe(layout.split(",")[0]);
    expect(scoresOf(zipped)).toEqual(expected);
    expect(unpacked.submissions).toEqual(zipped.submissions);
    expect(zipped.examinedAfresh).toBeLessThan(15);
  });

  test("has every entry accounted for, once", async () => {
    const { record } = await gradeZip(files);
    const entries = Object.keys(files).map((name) => name.replace("assignment_12_export/", "").split("/")[0]);
    const accounted = [
      ...record.handIns.flatMap(({ handIn }) => handIn.entries),
      ...record.skipped.map(({ entry }) => entry),
    ];
    expect(accounted.sort()).toEqual([...new Set(entries)].sort());
  });

  test("gives the same result in any order and with any number of jobs", async () => {
    const entries = Object.entries(DOWNLOADS[layout](students.slice(0, 15)));
    const { submissions } = await gradeZip(Object.fromEntries(entries));
    const shuffled = fc.shuffledSubarray(entries, { minLength: entries.length });
    await fc.assert(
      fc.asyncProperty(shuffled, fc.integer({ min: 1, max: 4 }), async (order, jobs) => {
        expect((await gradeZip(Object.fromEntries(order), jobs)).submissions).toEqual(submissions);
      }),
      { seed: 6, numRuns: 4 },
    );
  });
});

test("a student with nothing to grade is told the cause, and the rest are graded", async () => {
  const graded = await gradeZip({
    "empty-file.ts": "",
    "empty-folder/": "",
    "pdf/craps.ts": PDF,
    "other-language.cpp": "#include <iostream>\nint main() {}",
    "damaged.zip": "PK",
    "right.ts": RIGHT,
  });
  const notes = Object.fromEntries(
    graded.submissions.map(({ id, status, notes }) => [id, `${status}: ${notes.join(" ")}`]),
  );
  expect(notes).toEqual({
    "empty-file": expect.stringMatching(/^missing: .*is empty/),
    "empty-folder": expect.stringMatching(/^missing: .*no files/),
    pdf: expect.stringMatching(/^missing: .*PDF/),
    "other-language": expect.stringMatching(/^missing: .*C\+\+/),
    damaged: expect.stringMatching(/^missing: .*not really a zip/),
    right: "graded: Graded right.ts as craps.ts.",
  });
});

test("a helper file that Canvas renamed is still found by its import", async () => {
  const graded = await gradeZip({
    "student017_4017_90001_craps-2.ts": 'export * from "./rules.js";\n',
    "student017_4017_90002_rules-1.ts": RIGHT,
  });
  expect(graded.submissions[0].criteria.find(({ id }) => id === "playGame")?.score).toBe(35);
});
