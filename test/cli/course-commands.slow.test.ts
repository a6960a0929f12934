import fs from "node:fs";
import path from "node:path";
import { rollcall } from "../support/cli.js";
import { temporaryFolder } from "../support/folders.js";
import { packageRoot } from "../support/package-root.js";

const inPackage = (name) => fs.readFileSync(path.join(packageRoot, name), "utf8");

test("the course file in the manual takes a download to an import file and a term's gradebook", () => {
  const cwd = temporaryFolder({
    "course.yaml": /```yaml\r?\n(.*?)```/s.exec(inPackage("docs/course.md"))[1],
    "roster.csv": "id,username\n1,s001\n2,s002\n17,s017\n18,s018\n",
    "download/onestudent_1_91_craps.ts": inPackage("assignments/craps/reference/craps.ts"),
    "download/otherstudent_LATE_17_92_craps.ts": inPackage("assignments/craps/reference/craps.ts"),
    "export.csv": "Student,ID,Section,Craps (8)\nA,1,X,\nB,2,X,\nC,17,X,\nD,18,X,3\n",
  });
  const grade = () =>
    rollcall("grade craps download --out results --course course.yaml --gradebook export.csv".split(" "), { cwd });
  expect(grade()).toMatchObject({ status: 0, stderr: expect.stringContaining("Due Mon 2 Mar 2026, 23:59") });
  fs.writeFileSync(path.join(cwd, "results/marks/mine.csv"), "id;design;days late\ns001;4,5;\ns017;5;2\n");
  expect(grade().status).toBe(0);

  expect(fs.readFileSync(path.join(cwd, "results/import/canvas.csv"), "utf8")).toBe(
    "Student,ID,Section,Craps (8)\nA,1,X,99.5\nB,2,X,99.5\nC,17,X,80\nD,18,X,3\n",
  );
  const joined = rollcall(["gradebook", "results"], { cwd }).stdout;
  expect(joined.split("\r\n").map((row) => row.split(",")[2])).toEqual([
    "craps (out of 100)",
    "99.5",
    "99.5",
    "80",
    "0",
    undefined,
  ]);
  expect(rollcall(["gradebook", "results", "--out", "term.csv"], { cwd }).status).toBe(0);
  expect(fs.readFileSync(path.join(cwd, "term.csv"), "utf8")).toBe(`\ufeff${joined}`);
  expect(rollcall(["gradebook", "download"], { cwd }).status).toBe(2);
});
