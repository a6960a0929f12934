import { firstHint, printed, wrapped } from "../../../grader/engine/testing/wording.js";

test("the first hint whose condition holds is chosen", () => {
  expect(firstHint(false, undefined, "second", "last")).toBe("second");
  expect(firstHint(false, "last")).toBe("last");
});

test("a blank screen is put into words", () => {
  expect(printed(" \n")).toBe("nothing was printed");
  expect(printed("You win\n")).toBe("You win\n");
});

test("a long list breaks after a comma, and loses no item", () => {
  const items = Array.from({ length: 20 }, (_, index) => `toggle(${index})`);
  const lines = wrapped(items).split("\n");
  expect(lines.join(" ")).toBe(items.join(", "));
  expect(lines.filter((line) => line.length > 62)).toEqual([]);
});
