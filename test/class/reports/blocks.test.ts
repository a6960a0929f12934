import { matchingBlocks } from "../../../grader/class/reports/similarity/blocks.js";
import { hashesOf } from "../../../grader/class/reports/similarity/passages.js";

const LOOP = "for (let i = 0; i < list.length; i++) {\n  total += list[i] * 2;\n  if (total > 9) break;\n}\n";
const CHOICE = "switch (pick(a, b)) {\n  case 1: return a.x - b.y / 3;\n  default: throw new Error(`no`);\n}\n";
const GAP = "\n".repeat(6);

function blocksOf(one: Record<string, string>, other: Record<string, string>) {
  const [left, right] = [one, other].map((files) => Object.entries(files).map(([path, text]) => ({ path, text })));
  const shared = new Set([...hashesOf(left)].filter((hash) => hashesOf(right).has(hash)));
  return matchingBlocks(left, right, shared).map((block) =>
    block.map(({ path, first, last }) => `${path}:${first}-${last}`).join(" "),
  );
}

test("blocks that were moved are matched to where they went, even in another file", () => {
  expect(blocksOf({ "a.ts": LOOP + GAP + CHOICE }, { "b.ts": CHOICE + GAP + LOOP })).toEqual([
    "a.ts:1-3 b.ts:11-13",
    "a.ts:11-13 b.ts:1-3",
  ]);
  expect(blocksOf({ "a.ts": LOOP + CHOICE }, { "b.ts": LOOP, "c.ts": CHOICE })).toEqual([
    "a.ts:1-3 b.ts:1-3",
    "a.ts:5-7 c.ts:1-3",
  ]);
});

test("a line put into a copy does not cut its block in two", () => {
  expect(blocksOf({ "a.ts": LOOP + CHOICE }, { "b.ts": `${LOOP}void !0;\n${CHOICE}` })).toEqual(["a.ts:1-7 b.ts:1-8"]);
});

test("a block that one program has twice is matched once", () => {
  expect(blocksOf({ "a.ts": LOOP + GAP + LOOP }, { "b.ts": LOOP })).toEqual(["a.ts:1-3 b.ts:1-3"]);
});
