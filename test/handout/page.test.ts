import fs from "node:fs";
import path from "node:path";
import { gunzipSync, unzipSync } from "fflate";
import { handoutPage } from "../../grader/handout/page.js";
import { publicFiles } from "../../grader/handout/public-files.js";
import { builtInAssignments, loadAssignment } from "../../grader/host/load-assignment.js";
import { rollcall } from "../support/cli.js";
import { temporaryFolder } from "../support/folders.js";
import { packageRoot } from "../support/package-root.js";

const assignments = builtInAssignments();
const bytes = Buffer.from(handoutPage({ assignments }));
const html = bytes.toString();
const embedded = (id: string) => html.split(`id="${id}">`)[1].split("</script>")[0];

test("the page with all five assignments is under 8 MB", () => {
  expect(bytes.length).toBeLessThan(8_000_000);
});

test("it holds only the files that a zip would, no withheld code and no path of this machine", () => {
  JSON.parse(embedded("handout")).assignments.forEach(({ assignment }, index) => {
    expect(Object.keys(assignment.texts).sort()).toEqual(
      [...publicFiles(assignments[index]).keys()].filter((file) => file !== "assignment.yaml").sort(),
    );
  });
  const files = ["engine-bundle", "player-bundle"].flatMap((id) =>
    Object.entries(unzipSync(gunzipSync(Buffer.from(embedded(id), "base64")))),
  );
  expect(
    files
      .map(([name]) => name)
      .filter((name) => !/^worker\.js$|\.(d\.[cm]?ts|entry\.js|wasm)$|package\.json$/.test(name)),
  ).toEqual([]);
  const everything = html + files.map(([, contents]) => Buffer.from(contents).toString()).join();
  const sentencesOf = (file: string) =>
    fs.readFileSync(path.join(packageRoot, file), "utf8").match(/(?<=test\(")[^"]{30,}/g) ?? [];
  const shown = sentencesOf("assignments/craps/tests/public.test.ts");
  const hidden = sentencesOf("assignments/craps/tests/hidden.test.ts").filter((name) => !shown.includes(name));
  expect(hidden.length).toBeGreaterThan(3);
  expect(
    [...hidden, `${packageRoot}/`, "Rolls both dice, and returns their sum"].filter((text) =>
      everything.includes(text),
    ),
  ).toEqual([]);
  expect(everything.includes(shown[0])).toBe(true);
});

test("its copy of the kit's manual leaves out the terminal", () => {
  const { kitManual } = JSON.parse(embedded("handout"));
  expect(kitManual).toMatch(/## Reading input[^]*## Views/);
  expect(kitManual).not.toMatch(/rollcall run|NO_COLOR/);
});

test("a public suite that needs a package is refused, with the way out", () => {
  const folder = path.join(temporaryFolder(), "pig");
  fs.cpSync(path.join(packageRoot, "examples", "pig"), folder, { recursive: true });
  fs.appendFileSync(path.join(folder, "tests", "public.test.ts"), 'import "node:os";\n');
  expect(() => handoutPage({ assignments: [loadAssignment(folder)] })).toThrow(
    /public\.test\.ts imports "node:os".*\n.*make a zip/,
  );
});

test("init replaces no page, and refuses the flags that only a workspace has", () => {
  const cwd = temporaryFolder({ "taken.html": "mine" });
  expect(rollcall(["init", "taken.html", "craps"], { cwd }).stderr).toContain("already exists");
  expect(rollcall(["init", "new.html", "--with-games"], { cwd }).stderr).toContain("A page has no `play`");
  expect([fs.readdirSync(cwd), fs.readFileSync(path.join(cwd, "taken.html"), "utf8")]).toEqual([
    ["taken.html"],
    "mine",
  ]);
});
