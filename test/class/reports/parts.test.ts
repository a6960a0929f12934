import { mistakesOf } from "../../../grader/class/reports/mistakes.js";
import { checkKey } from "../../../grader/model/checks/check-id.js";
import { bandCounts, spreadOf } from "../../../grader/class/reports/pages/report/spread.js";
import { shellWord } from "../../../grader/class/reports/pages/report/staff-commands.js";
import { addressIn, hashOf } from "../../../grader/class/reports/pages/staff/address.js";
import { listedStudents } from "../../../grader/class/reports/pages/staff/listed-student.js";

test("any id and any search survive the address", () => {
  const address = { student: "a&b=c #%+é", search: "zhang, wei" };
  expect(addressIn(hashOf({ ...address, from: undefined, sort: "" }))).toEqual(address);
  expect([addressIn("#scores"), addressIn("#student=%")]).toEqual([{}, { student: "%" }]);
});

test("names that read the same are namesakes", () => {
  const names = ["Wei Zhang", "Zhang, Wei", "Wei Zhao", "José Test", "jose test"];
  const listed = listedStudents(names.map((name, id) => ({ id: String(id), name })));
  expect(listed.map(({ hasNamesake = false }) => hasNamesake)).toEqual([true, true, false, true, true]);
});

test("a score just short of full marks is not counted as full", () => {
  expect(bandCounts([0, 9.99, 10, 70, 99.5, 100, 105], 100)).toEqual([2, 1, 0, 0, 0, 0, 0, 1, 0, 1, 2]);
  expect(bandCounts([0], 0).at(-1)).toBe(1);
});

test("a manual criterion's mean leaves out work that is not marked yet", () => {
  const unmarked = { manual: true, score: 0 };
  const student = (design) => ({ status: "graded", score: 0, maxScore: 10, criteria: [design, unmarked] });
  expect(spreadOf([student({ manual: true, marked: true, score: 5 }), student(unmarked)]).means).toEqual([5, null]);
});

test.each([
  ["search", "The check's hint."],
  ["slip", "Its message."],
  ["compiler", "Missing brace."],
])("a mistake that %s found is listed as %s", (source, text) => {
  const criteria = [{ id: "game", checks: [{ name: "wins", status: "failed", hint: "The check's hint." }] }];
  const explains = [checkKey({ criterion: "game", name: "wins" })];
  const diagnoses = [{ source, kind: "missing-brace", message: "Its message.", explains }];
  expect(mistakesOf({ criteria, diagnoses })).toMatchObject([{ text }]);
});

test.each([
  ["linux", "results/s1", "results/s1"],
  ["linux", "O'Name $(x) `y`", "'O'\\''Name $(x) `y`'"],
  ["win32", "results\\s1", "results\\s1"],
  ["win32", "O'Name $(x) & ”", '"O\'Name `$(x) & `”"'],
] as const)("on %s, %s is one word of a command", (platform, word, quoted) => {
  expect(shellWord(word, platform)).toBe(quoted);
});
