import path from "node:path";
import { handInIdFor } from "../../../grader/class/grade/named-student.js";
import { loadPolicy } from "../../../grader/class/policy/policy.js";
import { temporaryFolder } from "../../support/folders.js";
import { assignment, openZipOf } from "../downloads/opening.js";
import { RIGHT } from "./made-up-class.js";

const ROSTER = [
  "id,name,email",
  "N01,Ana Quill,aq@example.edu",
  "N02,Bo Marsh de la Cruz y Fernandez,bm@example.edu",
  "N03,Cy Okafor,c1@example.edu",
  "N04,Cy Okafor,c2@example.edu",
];

async function idFor(text: string, mayAdd = false) {
  const root = temporaryFolder({
    "course.yaml": "formatVersion: 1\nroster: roster.csv\n",
    "roster.csv": ROSTER.join("\n"),
  });
  const policy = await loadPolicy({ assignment, courseFile: path.join(root, "course.yaml") });
  const files = { "quillana_4001_90001_craps.ts": RIGHT, "bomarshdelacruzyfernandez_4002_90002_craps.ts": RIGHT };
  const handIns = (await openZipOf(files)).handIns.map(({ handIn }) => handIn);
  return handInIdFor(text, handIns, policy, mayAdd);
}

test.each([
  ["4001", "4001"],
  ["quillana", "4001"],
  ["Ana Quill", "4001"],
  ["Ana Quill (4001)", "4001"],
  ["N01", "4001"],
  ["aq@example.edu", "4001"],
  ["Bo Marsh de la Cruz y F…", "4002"],
  ["c2@example.edu", "N04"],
])("--replace %s means %s", async (text, id) => expect(await idFor(text)).toBe(id));

test("a name of two students, or of none, is refused", async () => {
  await expect(idFor("Cy Okafor")).rejects.toThrow("Use one of their ids: N03, N04.");
  await expect(idFor("Ana Quil")).rejects.toThrow(/no student "Ana Quil".*Ana Quill/);
  expect(await idFor("Di Lane", true)).toBe("Di Lane");
});
