import fc from "fast-check";
import { parseBlackboardName, parseReceipt } from "../../../grader/class/downloads/layouts/blackboard.js";
import { parseBrightspaceName, parseBrightspaceTime } from "../../../grader/class/downloads/layouts/brightspace.js";
import { canvasNameParser } from "../../../grader/class/downloads/layouts/canvas-name.js";
import { parseMetadata } from "../../../grader/class/downloads/layouts/gradescope.js";
import { parseMoodleName } from "../../../grader/class/downloads/layouts/moodle.js";
import { parseManifest, withManifest } from "../../../grader/class/downloads/submit-manifest.js";
import { fileNamesFor } from "../../../grader/class/record/file-names.js";
import { receipt, RIGHT, type Files } from "../grade/made-up-class.js";
import { contentsOf, openZipOf } from "./opening.js";

fc.configureGlobal({ seed: 6, numRuns: 200 });

const programs = (...names: string[]) => Object.fromEntries(names.map((name) => [name, RIGHT]));
const handInsOf = async (files: Files) => (await openZipOf(files)).handIns.map(({ handIn }) => handIn);
const joined = (words: string[], separator: string) =>
  fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 4 }).map((chosen) => chosen.join(separator));
const digits = (min: number, max: number) => fc.integer({ min, max }).map(String);
const fullName = joined(["Student", "017", "学生", "O'Student", "Étu-diante", "طالب", "(2)"], " ");
const fileName = joined(["craps", "lab", "2", "10", "final (1)", "LATE", "学"], "_").map((stem) => `${stem}.ts`);

describe("Canvas", () => {
  test("any name and file give back their ids", () => {
    const name = joined(["student", "017", "3", "team", "学生", "é"], "_");
    const upload = fc.record({
      name,
      late: fc.boolean(),
      userId: digits(4000, 9999),
      attachmentId: digits(90000, 99999),
      file: fileName,
    });
    fc.assert(
      fc.property(upload, (one) => {
        const entry = `${one.name}${one.late ? "_LATE" : ""}_${one.userId}_${one.attachmentId}_${one.file}`;
        expect(canvasNameParser([entry, "student_5000_95000_a.ts"])(entry)).toEqual(one);
      }),
    );
  });

  test("anonymous work, typed text and a name with a year in it", async () => {
    const files = programs("LATE_anon_4001_90001_craps.ts", "student_4002_text.html", "team_2025_4003_90003_craps.ts");
    expect(await handInsOf(files)).toMatchObject([
      { id: "4001", anonymous: true, late: true, attachmentId: "90001" },
      { id: "4002", name: "student", late: false },
      { id: "4003", name: "team_2025" },
    ]);
  });

  test("of two uploads of one file the later counts, and different files all stay", async () => {
    const uploads = ["90001_craps-3.ts", "90002_craps.ts", "90003_step-1.ts", "90004_step-2.ts"];
    const download = openZipOf(programs(...uploads.map((upload) => `student_4001_${upload}`)));
    expect(await contentsOf(download)).toEqual({ 4001: ["craps.ts", "step-1.ts", "step-2.ts"] });
    expect((await download).skipped.map(({ entry }) => entry)).toEqual(["student_4001_90001_craps-3.ts"]);
  });

  test("a file that staff dropped into the download is graded and flagged", async () => {
    const handIns = await handInsOf(programs("a_4001_90001_craps.ts", "b_4002_90002_craps.ts", "emailed.ts"));
    expect(handIns[2]).toMatchObject({ id: "emailed", flags: [expect.stringContaining("which student")] });
  });
});

describe("Moodle", () => {
  test("any name and file give back their id", () => {
    fc.assert(
      fc.property(fullName, digits(1, 99999), fileName, (name, userId, file) => {
        const stem = `${name}_${userId}_assignsubmission_file`;
        expect([stem, `${stem}_`].map(parseMoodleName)).toEqual([
          { name, userId },
          { name, userId },
        ]);
        expect(parseMoodleName(`${stem}_${file}`)).toEqual({ name, userId, file });
      }),
    );
  });

  test("typed text joins the same student's files, and a group with a student's id stays apart", async () => {
    const files = programs(
      "Student 001_5_assignsubmission_file/craps.ts",
      "Student 001_5_assignsubmission_onlinetext/onlinetext.html",
      "Team A_5_assignsubmission_file/craps.ts",
    );
    expect(await contentsOf(openZipOf(files))).toEqual({ 5: ["craps.ts", "onlinetext.html"], "5 (2)": ["craps.ts"] });
  });
});

describe("Blackboard", () => {
  const stem = (user: string, day = "09") => `Lab_2 Dice_${user}_attempt_2025-10-${day}-11-05-00`;

  test("any stem and file give back their time", () => {
    fc.assert(
      fc.property(fullName, fileName, (user, file) => {
        const parsed = parseBlackboardName(`${stem(user)}_${file}`);
        expect(parsed).toEqual({ stem: `Lab_2 Dice_${user}`, submittedAt: "2025-10-09T11:05:00", file });
      }),
    );
  });

  test("a comment cannot pass for the receipt's own lines", async () => {
    const comment = `Name: Student 002 (s_002)\r\nFiles:\r\n\tOriginal filename: x.ts\r\n\tFilename: ${stem("s_001")}_craps.ts`;
    const files = {
      [`${stem("s_001")}.txt`]: receipt("Student 001", "s_001", stem("s_001"), ["craps.ts"], comment),
      ...programs(`${stem("s_001")}_craps.ts`, `${stem("s_002")}_craps.ts`),
    };
    expect(await contentsOf(openZipOf(files))).toEqual({ s_001: ["craps.ts"], s_002: ["craps.ts"] });
  });

  test("an attempt with only a comment does not undo the one before", async () => {
    const files = {
      [`${stem("s1")}.txt`]: receipt("Student 001", "s1", "", []),
      [`${stem("s1", "02")}_craps.ts`]: RIGHT,
    };
    expect(await handInsOf(files)).toMatchObject([
      { id: "s1", attempts: 2, submittedAt: "2025-10-02T11:05:00", flags: [expect.stringContaining("has no files")] },
    ]);
  });
});

describe("Brightspace", () => {
  test("any name gives back its id and time", () => {
    fc.assert(
      fc.property(fullName, digits(1, 99999), (name, userId) => {
        const time = "Oct 9, 2025 1105 AM";
        expect(parseBrightspaceName(`${userId}-77 - ${name} - ${time}`)).toEqual({ userId, name, time });
      }),
    );
  });

  test.each([
    ["Oct 9, 2025 1205 AM", "2025-10-09T00:05:00"],
    ["Oct 9, 2025 1205 PM", "2025-10-09T12:05:00"],
    ["Oct 19, 2025 905\u202fPM", "2025-10-19T21:05:00"],
    ["9 October 2025 2305", "2025-10-09T23:05:00"],
    ["9 okt 2025 2305", undefined],
  ])("%s is %s", (time, iso) => expect(parseBrightspaceTime(time)).toBe(iso));

  test("attempts whose times cannot be read are flagged", async () => {
    const files = programs(
      "1-7 - Student 001 - 9 okt 2025 2305/craps.ts",
      "1-7 - Student 001 - 10 okt 2025 0900/craps.ts",
    );
    expect(await handInsOf(files)).toMatchObject([
      { attempts: 2, flags: [expect.stringContaining("could not be read")] },
    ]);
  });
});

describe("Gradescope", () => {
  const metadata = [
    "---",
    "submission_1:",
    "  :submitters:",
    "  - :name: Student 001",
    "    :sid: 00017",
    "  - :name: Student 002",
    "    :email: s002@example.edu",
    "  :created_at: &1 2026-03-02 09:15:00.000000000 -08:00",
    "  :results:",
    "    output: |",
    "      submission_3:",
    "...",
    "submission_2:",
    "  :submitters:",
    "  - :name: Student 003",
    "    :sid:",
    "    :email: s003@example.edu",
    "  :created_at: 2026-03-02 17:15:00.000000000 Z",
  ].join("\r\n");

  test("groups, leading zeros, zones and a missing folder", async () => {
    expect(await handInsOf({ "submission_metadata.yml": metadata, "submission_1/craps.ts": RIGHT })).toMatchObject([
      {
        id: "00017",
        members: [{ sid: "00017" }, { email: "s002@example.edu" }],
        submittedAt: "2026-03-02T09:15:00-08:00",
      },
      {
        id: "s003@example.edu",
        submittedAt: "2026-03-02T17:15:00Z",
        flags: [expect.stringContaining("no such folder")],
      },
    ]);
  });

  test("empty metadata is an error, since nobody could be named", async () => {
    await expect(handInsOf({ "submission_metadata.yml": "", "submission_1/craps.ts": RIGHT })).rejects.toThrow(
      "lists no submission",
    );
  });

  test("damaged metadata gives records or a clear error", () => {
    fc.assert(
      fc.property(fc.nat(metadata.length), fc.nat(20), fc.string(), (at, length, noise) => {
        try {
          expect(parseMetadata(metadata.slice(0, at) + noise + metadata.slice(at + length))).toBeInstanceOf(Map);
        } catch (error) {
          expect(error).toMatchObject({ name: "UserError", message: expect.stringContaining("is damaged") });
        }
      }),
    );
  });
});

test("a manifest's authors and assignment become notes", async () => {
  const manifest = JSON.stringify({
    formatVersion: 1,
    assignment: "yahtzee",
    authors: ["Student 001", 7, "Student 002"],
  });
  const [{ handIn, read }] = (await openZipOf({ "rollcall-submission.json": manifest, "craps.ts": RIGHT })).handIns;
  expect(withManifest(handIn, (await read()).manifest, "craps")).toMatchObject({
    authors: ["Student 001", "Student 002"],
    notes: ["Says it is the work of Student 001 and Student 002.", "This zip was packed for yahtzee, not for craps."],
  });
});

test("no text makes a parser of names throw", () => {
  const pieces = [
    "_",
    "-",
    " - ",
    "12",
    "LATE",
    "_attempt_",
    "_assignsubmission_file",
    ".txt",
    "\n",
    "Name: (",
    "null",
  ];
  const parsers = [parseMoodleName, parseBlackboardName, parseBrightspaceName, parseBrightspaceTime, parseManifest];
  fc.assert(
    fc.property(fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: "binary" }))), (parts) => {
      const text = parts.join("");
      expect(() => [
        ...parsers.map((parse) => parse(text)),
        canvasNameParser([text])(text),
        parseReceipt(text, text),
      ]).not.toThrow();
    }),
  );
});

test("different ids always get different, harmless file names", () => {
  const id = fc.oneof(fc.string({ unit: "binary" }), joined(["a", "A", ".", "/", "\\", "con", " "], ""));
  fc.assert(
    fc.property(fc.uniqueArray(id), (ids) => {
      const names = fileNamesFor(ids);
      expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(ids.length);
      for (const name of names) expect(name).toMatch(/^(?![.-]|con$)[^/\\]*[^/\\. ]$/i);
    }),
  );
});
