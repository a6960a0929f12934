import fs from "node:fs";
import path from "node:path";
import { temporaryFolder } from "../../support/folders.js";
import { writeMadeUpPages } from "./made-up-results.js";

const read = (folder: string, name: string) => fs.readFileSync(path.join(folder, name), "utf8");

test("one changed result makes only its own page again, with any that is gone, and the report", async () => {
  const folder = temporaryFolder();
  const before = await writeMadeUpPages(folder, [{ id: "s1" }, { id: "s2" }, { id: "s3" }]);
  // A page that is made again would lose this.
  for (const id of ["s1", "s2"]) fs.writeFileSync(path.join(folder, `feedback/${id}.html`), "untouched");
  fs.unlinkSync(path.join(folder, "feedback/s3.html"));

  const after = await writeMadeUpPages(folder, [{ id: "s1" }, { id: "s2", score: 41.5 }, { id: "s3" }], before);
  expect(read(folder, "feedback/s1.html")).toBe("untouched");
  expect(read(folder, "feedback/s2.html")).toContain("<b>41.5</b>");
  expect(read(folder, "feedback/s3.html")).toContain("<b>100</b>");
  expect(read(folder, "report.html")).toContain("41.5");
  expect(after.comparison).toBe(before.comparison);
});

test("a page goes when its student does", async () => {
  const folder = temporaryFolder();
  const before = await writeMadeUpPages(folder, [{ id: "s1" }, { id: "s2" }]);
  await writeMadeUpPages(folder, [{ id: "s2" }], before);
  expect(fs.readdirSync(path.join(folder, "feedback"))).toEqual(["s2.html"]);
});

test("a student who owes no work is not shown a 0", async () => {
  const folder = temporaryFolder();
  const nothing = { status: "missing", score: 0 } as const;
  await writeMadeUpPages(folder, [
    { id: "s1", ...nothing, excused: true },
    { id: "s2", ...nothing, notDueUntil: "2026-03-02T23:59" },
    { id: "s3", ...nothing },
  ]);
  const scores = ["s1", "s2", "s3"].map(
    (id) => /class="score">(.*?)<\/p>/.exec(read(folder, `feedback/${id}.html`))![1],
  );
  expect(scores).toEqual(["Excused", "Not due yet", "<b>0</b> / 100"]);
});

test("escape codes, and marks that reorder text, are spelled out in every page", async () => {
  const folder = temporaryFolder();
  await writeMadeUpPages(folder, [{ id: "s1", name: "A\x1b[2J\u202e<b>" }]);
  for (const name of ["feedback/s1.html", "report.html"]) {
    expect(read(folder, name)).toContain("A\\x1b[2J\\u202e&lt;b&gt;");
    expect(read(folder, name)).not.toContain("\u202e");
  }
});
