import fs from "node:fs";
import path from "node:path";
import { rollcall } from "../../support/cli.js";
import { temporaryFolder } from "../../support/folders.js";
import { packageRoot } from "../../support/package-root.js";

const assignment = path.join(packageRoot, "assignments", "whack-a-mole");
const answer = fs.readFileSync(path.join(assignment, "reference", "call-graph.txt"), "utf8");

test("part A alone is graded against the starter as it is now, and a junk graph earns nothing", () => {
  const folder = temporaryFolder({
    "class/new/call-graph.txt": `${answer}tick -> Math.random\n`,
    "class/old/call-graph.txt": answer,
    "class/junk/call-graph.txt": "a -> b\n",
  });
  const edited = path.join(folder, "edited");
  fs.cpSync(assignment, edited, { recursive: true });
  const starter = path.join(edited, "starter", "whack-a-mole.ts");
  fs.writeFileSync(starter, fs.readFileSync(starter, "utf8").replace("// TODO: now", "Math.random(); // TODO: now"));

  const { stdout } = rollcall(["grade", edited, "class", "--part", "A", "--json", "--no-locate", "--jobs", "1"], {
    cwd: folder,
  });
  const { submissions } = JSON.parse(stdout);
  expect(submissions).toMatchObject([
    { id: "junk", score: 0, maxScore: 15 },
    { id: "new", score: 15 },
    { id: "old", score: 14.09 },
  ]);
  expect(submissions[2].criteria[0].checks[1].message).toContain("15 right, 1 missing, 0 extra");
});
