import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { highlightedLines } from "../../grader/ui/highlight.js";
import { Listing } from "../../grader/ui/listing.js";
import { pageJson } from "../../grader/ui/page-json.js";
import { matcherFor, searchText } from "../../grader/ui/search.js";

test("data for a page cannot end its script, or reorder the text around it", () => {
  const json = pageJson({ text: "</script><!--\x1b[2J\u202e" });
  expect(json).not.toContain("<");
  expect(JSON.parse(json)).toEqual({ text: "</script><!--\\x1b[2J\\u202e" });
});

test("each highlighted line stands alone", () => {
  expect(highlightedLines({ path: "a.ts", text: 'let a = "//<"; /* b\nc */ a.new\n' })).toEqual([
    [
      { text: "let", kind: "keyword" },
      { text: " a = " },
      { text: '"//<"', kind: "string" },
      { text: "; " },
      { text: "/* b", kind: "comment" },
    ],
    [{ text: "c */", kind: "comment" }, { text: " a.new" }],
  ]);
});

test("a very long file is cut short, and says so", () => {
  const html = renderToStaticMarkup(createElement(Listing, { file: { path: "a.ts", text: "/*\n".repeat(80_000) } }));
  expect(html.match(/<li>/g)).toHaveLength(3000);
  expect(html).toContain("77,000 more lines");
});

test.each([
  ["soren", "Søren Test", true],
  ["SØREN", "Soren Test", true],
  ["zhang, wei", "Wei Zhang", true],
  ["wei zhang", "Zhang,Wei", true],
  ["lukasz", "Łukasz", true],
  ["obrien", "O’Brien", true],
  ["ana-maria", "Ana María", true],
  ["dang", "Đặng", true],
  ["isik", "IŞIK", true],
  ["学生", "学生 004", true],
  ["zhang, li", "Wei Zhang", false],
  ["学", "生", false],
])("searching for %s in %s gives %s", (query, name, isFound) => {
  expect(matcherFor(query)(searchText(name))).toBe(isFound);
});
