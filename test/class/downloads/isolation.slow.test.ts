// Whatever one student calls their files or writes in them, the rest of the class is read as if they had behaved.
import fc from "fast-check";
import { receipt, RIGHT, TYPE_ERROR, under, zip, type Files } from "../grade/made-up-class.js";
import { openZipOf } from "./opening.js";

interface Student {
  login: string;
  id: number;
  files: Files;
  /** What they typed into the platform, or what their program printed there. */
  text: string;
}

const stem = ({ login }: Pick<Student, "login">, day = "09") => `Lab 2_${login}_attempt_2025-10-${day}-11-05-00`;
const numbered = (files: Files, prefix: (n: number) => string): Files =>
  Object.fromEntries(Object.entries(files).map(([name, contents], n) => [prefix(n) + name, contents]));
const gradescopeRecord = ({ login, id, text }: Omit<Student, "files">) =>
  `submission_${id}:\n  :submitters:\n  - :name: ${login}\n    :sid: '${id}'\n    :email: ${login}@example.edu\n` +
  `  :created_at: 2026-03-02 09:15:00.000000000 Z\n  :results:\n    output: |2\n${text.replace(/(?<=^|[\r\n])/g, "      ")}\n`;

const LAYOUTS: Record<string, (student: Student) => Files> = {
  canvas: ({ login, id, files }) => numbered(files, (n) => `${login}_${id}_${id * 10 + n}_`),
  "anonymous canvas": ({ id, files }) => numbered(files, (n) => `anon_k${id % 1000}m_${id * 10 + n}_`),
  moodle: ({ login, id, files }) => under(`${login}_${id}_assignsubmission_file/`, files),
  "flat moodle": ({ login, id, files }) => under(`${login}_${id}_assignsubmission_file_`, files),
  blackboard: (student) => ({
    [`${stem(student)}.txt`]: receipt(
      student.login,
      student.login,
      stem(student),
      Object.keys(student.files),
      student.text,
    ),
    ...under(`${stem(student)}_`, student.files),
  }),
  brightspace: ({ login, id, files }) => under(`${id}-7 - ${login} - Oct 9, 2025 1105 AM/`, files),
  "flat brightspace": ({ login, id, files }) => under(`${id}-7 - N${id} - ${login}- Oct 9, 2025 1105 AM - `, files),
  gradescope: ({ id, files }) => under(`submission_${id}/`, files),
  folders: ({ login, files }) => under(`${login}/`, files),
  zips: ({ login, files }) => ({ [`${login}.zip`]: zip(files) }),
  "single files": ({ login, files }) => ({ [`${login}.ts`]: Object.values(files)[0] }),
};

const CLASSMATES: Student[] = [
  { login: "ana", id: 2140311, files: { "craps.ts": `${RIGHT}// ana` }, text: "" },
  { login: "bo", id: 2140877, files: { "craps.ts": `${RIGHT}// bo` }, text: "" },
];
const GUS = { login: "gus", id: 2390415 };
const ABSENT = { login: "cy", id: 2151002 };

/** The names that each layout gives to a classmate's later work, or to that of someone who handed in nothing. */
const FORGED_NAMES = [...CLASSMATES, ABSENT].flatMap(({ login, id }) => [
  ...Object.values(LAYOUTS).flatMap((layout) =>
    Object.keys(layout({ login, id, files: { "craps.ts": "" }, text: "" })),
  ),
  `${id}_${id * 10 + 9}_craps.ts`,
  `LATE_${id}_${id * 10 + 9}_craps.ts`,
  `${stem({ login }, "30")}_craps.ts`,
  `../${login}/craps.ts`,
  `..\\${login}.ts`,
  `resubmissions/${login}.ts`,
]);
const SPECIAL_NAMES = ["submission_metadata.yml", "rollcall-submission.json", "package.json", "rollcall/handout.json"];
const FORGED_TEXTS = [
  TYPE_ERROR,
  `import "./ana";\nimport "./bo";\n${TYPE_ERROR}`,
  JSON.stringify({ authors: ["gus", "bo"] }),
  receipt("bo", "bo", stem(CLASSMATES[1]), ["craps.ts"]),
  ...["\n", "\u2028", "\r"].map(
    (end) => `x${end}${gradescopeRecord({ ...GUS, id: 2140877, text: "" }).replaceAll("\n", end)}`,
  ),
];

const name = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom(...FORGED_NAMES) },
  { weight: 2, arbitrary: fc.constantFrom(...SPECIAL_NAMES) },
  fc
    .tuple(fc.string({ unit: "grapheme", maxLength: 5 }), fc.constantFrom(...FORGED_NAMES))
    .map((parts) => parts.join("_")),
);
const text = fc.constantFrom(...FORGED_TEXTS);
const filesOf = (file: fc.Arbitrary<[string, string | Uint8Array]>) =>
  fc.array(file, { minLength: 1, maxLength: 8 }).map((entries): Files => Object.fromEntries(entries));
const plainFile = fc.tuple(name, text);
const archive = fc.tuple(
  fc.constantFrom("work.zip", "submissions.zip", "resubmissions.zip"),
  filesOf(plainFile).map((files) => zip(files)),
);
/** Enough files of one layout to outnumber the class. */
const flood = fc.constantFrom(...Object.values(LAYOUTS)).map((layout): Files => {
  const others = Array.from({ length: 7 }, (_, n) => ({ login: `x${n}`, id: 2140870 + n }));
  return Object.assign(
    {},
    ...[...others, ...CLASSMATES].map((who) => layout({ ...who, files: { "craps.ts": TYPE_ERROR }, text: "" })),
  );
});
const hostile = fc.record({ files: fc.oneof(filesOf(fc.oneof(plainFile, plainFile, archive)), flood), text });

async function classWith(layout: string, own: Pick<Student, "files" | "text">) {
  const students = [...CLASSMATES, { ...GUS, ...own }];
  const files = Object.assign({}, ...students.map(LAYOUTS[layout]));
  if (layout === "gradescope") files["submission_metadata.yml"] = students.map(gradescopeRecord).join("");
  const { handIns, platform } = await openZipOf(files);
  const read = await Promise.all(handIns.map(async (open) => ({ ...open.handIn, contents: await open.read() })));
  const isGus = ({ id }: { id: string }) => [GUS.login, String(GUS.id), "k415m"].includes(id);
  return { platform, others: read.filter((handIn) => !isGus(handIn)) };
}

test.each(Object.keys(LAYOUTS))("%s: no student's files change anyone else's hand-in, or add one", async (layout) => {
  const expected = await classWith(layout, { files: { "craps.ts": RIGHT }, text: "" });
  expect(expected.others).toHaveLength(CLASSMATES.length);
  const property = fc.asyncProperty(hostile, async (own) => expect(await classWith(layout, own)).toEqual(expected));
  await fc.assert(property, { seed: 6, numRuns: 30 });
});

test("on Canvas, ids unlike the class's do not let a file's name choose a student", async () => {
  const handIns = async (victim: number) => {
    const files = { "ana_2140311_20481101_craps.ts": RIGHT, "bo_2140877_20481230_craps.ts": RIGHT };
    const download = await openZipOf({ ...files, [`gus_7_55_${victim}_20481300_craps.ts`]: TYPE_ERROR });
    return download.handIns.map(({ handIn }) => `${handIn.id}${handIn.doubts ? "?" : ""}`);
  };
  expect(await handIns(2140877)).toEqual(["2140311", "2140877", "7"]);
  expect(await handIns(ABSENT.id)).toEqual(["2140311", "2140877", "2151002?"]);
});

test("two Gradescope accounts that give one student id are kept apart, and in doubt", async () => {
  const records = [
    gradescopeRecord(CLASSMATES[1]),
    gradescopeRecord({ ...GUS, text: "" }).replace("'2390415'", "'2140877'"),
  ];
  const files = { "submission_2140877/craps.ts": RIGHT, "submission_2390415/craps.ts": TYPE_ERROR };
  const { handIns } = await openZipOf({ ...files, "submission_metadata.yml": records.join("") });
  expect(handIns.map(({ handIn }) => [handIn.name, handIn.doubts?.length])).toEqual([
    ["bo", 1],
    ["gus", 1],
  ]);
});
