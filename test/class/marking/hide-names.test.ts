import { nameHider } from "../../../grader/class/marking/hide-names.js";

const hide = nameHider({ names: ["Will Étudiant", "学生"], ids: ["we17", "we17@example.edu", "7"] }, [
  "will_lab2.ts",
  "dice.ts",
]);

test.each([
  ["// Will Étudiant (we17)", "// [hidden] ([hidden])"],
  ["// ÉTUDIANT, Will <WE17@example.edu>", "// [hidden], [hidden] <[hidden]>"],
  ["// 学生", "// [hidden]"],
  ["/** @author Someone Else */", "/** @author [hidden]*/"],
  ["will_lab2.ts:3 and dice.ts:4", "file-1.ts:3 and dice.ts:4"],
  ["// This will win on a 7, Willow.", "// This will win on a 7, Willow."],
])("%s", (text, shown) => expect(hide(text)).toBe(shown));

test("lines keep their numbers, and a name is never read as a pattern", () => {
  expect(hide("// Will\n// Étudiant\nWill\nÉtudiant").split("\n")).toHaveLength(4);
  expect(nameHider({ names: ["(a|b).*", "…"], ids: [] }, [])("a b c")).toBe("[hidden] c");
});
