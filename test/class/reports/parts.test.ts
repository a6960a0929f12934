import { highlightedLines } from "../../../grader/class/reports/pages/highlight.js";
import { listing } from "../../../grader/class/reports/pages/listing.js";
import { markup } from "../../../grader/class/reports/pages/markup.js";
import { bandCounts } from "../../../grader/class/reports/pages/spread.js";
import { shellWord } from "../../../grader/class/reports/pages/staff-commands.js";

test("whatever goes into a template stays text", () => {
  const text = `"'><b>&\x1b[2J\0\u202e`;
  expect(markup`<p>${[text, 0, false, undefined, markup`<br>`]}</p>`.html).toBe(
    "<p>&quot;&#39;&gt;&lt;b&gt;&amp;\\x1b[2J\\x00\\u202e0<br></p>",
  );
});

test("each highlighted line stands alone", () => {
  const lines = highlightedLines({ path: "a.ts", text: 'let a = "//<"; /* b\nc */ a.new\n' });
  expect(lines.map(({ html }) => html)).toEqual([
    '<span class="keyword">let</span> a = <span class="string">&quot;//&lt;&quot;</span>; <span class="comment">/* b</span>',
    '<span class="comment">c */</span> a.new',
  ]);
});

test("a very long file is cut short, and says so", () => {
  const { html } = listing({ path: "a.ts", text: "/*\n".repeat(80_000) }, new Map());
  expect(html.match(/<li>/g)).toHaveLength(3000);
  expect(html).toContain("77,000 more lines");
});

test("a score just short of full marks is not counted as full", () => {
  expect(bandCounts([0, 9.99, 10, 70, 99.5, 100, 105], 100)).toEqual([2, 1, 0, 0, 0, 0, 0, 1, 0, 1, 2]);
  expect(bandCounts([0], 0).at(-1)).toBe(1);
});

test.each([
  ["linux", "results/s1", "results/s1"],
  ["linux", "O'Name $(x) `y`", "'O'\\''Name $(x) `y`'"],
  ["win32", "results\\s1", "results\\s1"],
  ["win32", "O'Name $(x) & ”", '"O\'Name `$(x) & `”"'],
] as const)("on %s, %s is one word of a command", (platform, word, quoted) => {
  expect(shellWord(word, platform)).toBe(quoted);
});
