import { deal, dealWarnings } from "../../../grader/class/marking/deal.js";
import { digestOf } from "../../../grader/util/files/digest.js";

const classOf = (size: number, sectionOf = (_: number): string | undefined => undefined) =>
  Array.from({ length: size }, (_, index) => ({ key: digestOf([`s${index}`]), section: sectionOf(index) }));
const marker = (name: string, ...sections: string[]) => ({ name, sections });
const counts = (dealt: Map<string, string>) =>
  [...dealt.values()].reduce((all, name) => ({ ...all, [name]: (all[name] ?? 0) + 1 }), {});
const THREE = [marker("A"), marker("B"), marker("C")];

test("work is dealt evenly, in whatever order the class comes", () => {
  expect(counts(deal(classOf(100), THREE))).toEqual({ A: 34, B: 33, C: 33 });
  expect(deal(classOf(100).reverse(), THREE)).toEqual(deal(classOf(100), THREE));
});

test("a late submission moves at most one other for each marker", () => {
  for (let size = 1; size < 60; size++) {
    const after = deal(classOf(size + 1), THREE);
    const moved = [...deal(classOf(size), THREE)].filter(([key, name]) => after.get(key) !== name);
    expect(moved.length).toBeLessThan(THREE.length);
  }
});

test("a section's markers share it, and work in nobody's section goes to those with none, or else to all", () => {
  const work = classOf(40, (index) => ["01", "Lab B", "c", undefined][index % 4]);
  const markers = [marker("A", "1", "lab b"), marker("B", "Lab B")];
  expect(counts(deal(work, [...markers, marker("C")]))).toEqual({ A: 15, B: 5, C: 20 });
  expect(counts(deal(work, markers))).toEqual({ A: 25, B: 15 });
  expect(dealWarnings(work, [marker("A", "1", "Lab 9"), marker("B", "Z")])).toEqual([
    expect.stringContaining('section "Lab 9" or "Z".'),
  ]);
});
