import { openDownload } from "../../../grader/class/downloads/open-download.js";
import { temporaryFolder } from "../../support/folders.js";
import { PDF, RIGHT, STARTER, TYPE_ERROR, under, zip, type Files } from "../grade/made-up-class.js";
import { assignment, contentsOf, openZipOf } from "./opening.js";

const USES_RULES = 'export * from "./rules.js";\n';
const TEXTS: Record<string, string> = { right: RIGHT, wrong: TYPE_ERROR, main: USES_RULES };

/** Each file that would go to the engine, as `path=which text`, and the rest of the one hand-in. */
async function onlyHandIn(files: Files) {
  const { handIns } = await openZipOf(files);
  expect(handIns).toHaveLength(1);
  const labelOf = (bytes: Uint8Array) => Object.keys(TEXTS).find((key) => TEXTS[key] === Buffer.from(bytes).toString());
  const read = (await handIns[0].read()).files.map(
    ({ path, bytes }) => `${path.replace("work.zip/", "")}=${labelOf(bytes) ?? "?"}`,
  );
  return { ...handIns[0].handIn, files: read.sort().join(" ") };
}

const LAYOUTS: Record<string, (files: Files, day: number) => Files> = {
  blackboard: (files, day) => under(`Lab_s1_attempt_2025-10-0${day}-11-05-00_`, files),
  brightspace: (files, day) => under(`1-7 - Student 001 - Oct ${day}, 2025 1105 AM/`, files),
  canvas: (files, day) =>
    Object.fromEntries(Object.entries(files).map(([name, text], n) => [`student_4001_900${day}${n}_${name}`, text])),
};

describe.each(Object.keys(LAYOUTS))("two attempts on %s", (layout) => {
  const handInOf = (first: Files, second: Files) =>
    onlyHandIn({ ...LAYOUTS[layout](first, 1), ...LAYOUTS[layout](second, 2) });
  const [wrong, right] = [{ "craps.ts": TYPE_ERROR }, { "craps.ts": RIGHT }];

  test.each<[string, Files, Files, string]>([
    ["a new copy", wrong, right, "craps.ts=right"],
    ["a new copy in a zip", wrong, { "work.zip": zip({ "a/craps.ts": RIGHT }) }, "a/craps.ts=right"],
    ["a new copy after a zip", { "work.zip": zip(wrong) }, { "craps (1).ts": RIGHT }, "craps (1).ts=right"],
    ["the required name after another", { "mine.ts": TYPE_ERROR }, right, "craps.ts=right"],
    ["an empty file", right, { "craps.ts": " \n" }, "craps.ts=right"],
    ["only a comment", right, { "craps.ts": "// Sorry, wrong file." }, "craps.ts=right"],
    ["the starter", right, { "craps.ts": STARTER }, "craps.ts=right"],
    ["a report", right, { "report.pdf": PDF }, "craps.ts=right report.pdf=?"],
    ["a forgotten file", { "craps.ts": USES_RULES }, { "rules.ts": RIGHT }, "craps.ts=main rules.ts=right"],
    [
      "one file of a zip, mended",
      { "work.zip": zip({ "My Work/craps.ts": USES_RULES, "My Work/rules.ts": TYPE_ERROR }) },
      { "rules-1.ts": RIGHT },
      "My Work/craps.ts=main My Work/rules-1.ts=right",
    ],
    ["a program made whole again", { "craps.ts": USES_RULES, "rules.ts": TYPE_ERROR }, right, "craps.ts=right"],
  ])("%s", async (_, first, second, files) => {
    const handIn = await handInOf(first, second);
    expect([handIn.files, handIn.doubts]).toEqual([files, undefined]);
  });

  test.each<[string, Files]>([
    ["a damaged zip", { "work.zip": "PK" }],
    ["an archive that is not opened", { "work.7z": "7z" }],
    ["a document under the program's name", { "craps.ts": PDF }],
    ["rich text", { "craps.ts.rtf": "{\\rtf1 code}" }],
  ])("after %s, the earlier work is graded and in doubt", async (_, second) => {
    expect(await handInOf(right, second)).toMatchObject({
      files: expect.stringContaining("craps.ts=right"),
      doubts: [expect.stringContaining("could not be read")],
    });
  });

  test("a renamed program replaces the earlier one, with a doubt if the two may have come together", async () => {
    const { files, doubts = [] } = await handInOf(wrong, { "game.ts": USES_RULES, "rules.ts": RIGHT });
    expect([files, doubts.length > 0]).toEqual(["game.ts=main rules.ts=right", layout === "canvas"]);
  });
});

test.each<[Files, string]>([
  [{ "notes.txt": "Thanks." }, "01"],
  [{ README: "Run it with npm start." }, "01"],
  [{ "scratch.ts": "let a = 1;" }, "01"],
  [{ "rules.ts": RIGHT }, "02"],
])("a hand-in's time is that of the latest attempt with work that counts: %#", async (second, day) => {
  const files = { ...LAYOUTS.brightspace({ "craps.ts": USES_RULES }, 1), ...LAYOUTS.brightspace(second, 2) };
  expect((await onlyHandIn(files)).submittedAt).toBe(`2025-10-${day}T11:05:00`);
});

test("on Canvas, an old version or a build that was uploaded beside the program does not replace it", async () => {
  const files = LAYOUTS.canvas({ "craps.ts": RIGHT, "craps_old.ts": TYPE_ERROR, "craps.js": TYPE_ERROR }, 1);
  const handIn = await onlyHandIn(files);
  expect([handIn.files, handIn.doubts]).toEqual(["craps.js=wrong craps.ts=right craps_old.ts=wrong", undefined]);
});

test("uploads past the limit are left out, and that is said", async () => {
  const upload = (n: number) => [`student_4001_${90000 + n}_${n === 100 ? "craps.ts" : `${n}.png`}`, RIGHT];
  const { handIns } = await openZipOf(Object.fromEntries(Array.from({ length: 101 }, (_, n) => upload(n))));
  const { files, notes } = await handIns[0].read();
  expect([files.length, notes]).toEqual([100, [expect.stringContaining("past a limit")]]);
});

test("a required file that is not code is replaced by a new copy, and not by notes about it", async () => {
  const files = LAYOUTS.canvas(
    { "call-graph.txt": "a -> b", "call-graph-1.txt": "a -> c", "graph notes.md": "Hi." },
    1,
  );
  const download = openDownload(temporaryFolder(files), {
    ...assignment,
    files: [{ name: "call-graph.txt", declares: [] }],
  });
  expect(await contentsOf(download)).toEqual({ 4001: ["call-graph-1.txt", "graph notes.md"] });
});

test("later code that is no part of the program is a doubt", async () => {
  const files = { ...LAYOUTS.brightspace({ "craps.ts": RIGHT }, 1), ...LAYOUTS.brightspace({ "new.ts": "let a;" }, 2) };
  expect((await onlyHandIn(files)).doubts).toEqual([expect.stringContaining("new.ts is no part of the program")]);
});

describe("a class's download beside its resubmissions", () => {
  const ENTRY: Record<string, (id: number, day: number) => string> = {
    canvas: (id, day) => `student${id}_${id}_9${day}${id}_craps.ts`,
    moodle: (id) => `Student ${id}_${id}_assignsubmission_file/craps.ts`,
    blackboard: (id, day) => `Lab_${id}_attempt_2025-10-0${day}-11-05-00_craps.ts`,
    brightspace: (id, day) => `${id}-7 - Student ${id} - Oct ${day}, 2025 1105 AM/craps.ts`,
    folders: (id) => `${id}/craps.ts`,
  };
  const download = (layout: string, ids: number[], day: number, text: string) =>
    zip(Object.fromEntries(ids.map((id) => [ENTRY[layout](id, day), text])));

  async function classOf(files: Files) {
    const described = (await openZipOf(files)).handIns.map(async ({ handIn, read }) => {
      const texts = (await read()).files.map(({ bytes }) => (Buffer.from(bytes).toString() === RIGHT ? "new" : "old"));
      return `${handIn.id} ${texts.join()}${handIn.doubts ? "?" : ""}`;
    });
    return Promise.all(described);
  }

  test.each(Object.keys(ENTRY))("%s: the resubmitted work counts", async (layout) => {
    const first = { "craps.zip": download(layout, [4001, 4002, 4003], 1, TYPE_ERROR) };
    for (const again of [layout, "folders"]) {
      const files = { ...first, "craps resubmissions.zip": download(again, [4002], 2, RIGHT) };
      expect(await classOf(files)).toEqual(["4001 old", "4002 new", "4003 old"]);
    }
  });

  test.each([
    ["canvas", "4002 new"],
    ["blackboard", "4002 new"],
    ["moodle", "4002 new?"],
  ])("%s: where no name says which came later, only ids and times can", async (layout, expected) => {
    const files = {
      "lab 2.zip": download(layout, [4001, 4002], 1, TYPE_ERROR),
      "lab 2 (1).zip": download(layout, [4002], 2, RIGHT),
    };
    expect(await classOf(files)).toEqual(["4001 old", expected]);
  });

  test("one student's zip beside the download is not taken for resubmissions", async () => {
    const files = {
      "submissions.zip": download("canvas", [4001, 4002], 1, TYPE_ERROR),
      "s017 late.zip": download("canvas", [4002], 2, RIGHT),
    };
    expect(await classOf(files)).toEqual(["4001 old", "4002 old", "s017 late new?"]);
  });
});
