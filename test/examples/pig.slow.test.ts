import fs from "node:fs";
import { join } from "node:path";
import { rollcall } from "../support/cli.js";
import { temporaryFolder } from "../support/folders.js";
import { packageRoot } from "../support/package-root.js";

interface Submission {
  id: string;
  score: number;
  criteria: { checks: { name: string; status: string; visibility: string; message?: string; hint?: string }[] }[];
}

const example = join(packageRoot, "examples", "pig");
const read = (file: string) => fs.readFileSync(join(example, file), "utf8");

/** A folder outside the checkout that holds a copy of the assignment, and these files. */
function authorsFolder(files: Record<string, string> = {}) {
  const folder = temporaryFolder(files);
  fs.cpSync(example, join(folder, "pig"), { recursive: true });
  return folder;
}

describe("the worked example of the authors' page, outside the checkout", () => {
  test("verify finds it sound", async () => {
    const cwd = authorsFolder();
    const { status, stdout } = await rollcall(["verify", "./pig", "--seeds", "1", "--jobs", "1"], { cwd });
    expect(stdout).toContain("pig is sound: 23 checks, 2 right samples and 5 mistakes");
    expect(status).toBe(0);
  });

  test("init hands out the starter and the public suite, and nothing secret", async () => {
    const cwd = authorsFolder();
    expect((await rollcall(["init", "handout", "./pig"], { cwd })).status).toBe(0);

    const handout = join(cwd, "handout");
    for (const file of ["pig.ts", "pig.test.ts"]) {
      expect(fs.readFileSync(join(handout, "pig", file), "utf8")).toBe(read(`starter/${file}`));
    }
    const shipped = join(handout, "rollcall", "assignments", "pig");
    expect(fs.readdirSync(shipped).sort()).toEqual(["assignment.yaml", "spec.md", "starter", "tests"]);
    expect(fs.readdirSync(join(shipped, "tests")).sort()).toEqual(["expectations.ts", "program.ts", "public.test.ts"]);
  });

  test("grade scores a class, and one mistake fails one check", async () => {
    const reference = read("reference/pig.ts");
    const cwd = authorsFolder({
      "class/right/pig.ts": read("samples/right/recursion/pig.ts"),
      "class/untouched/pig.ts": read("starter/pig.ts"),
      "class/die-from-zero/pig.ts": reference.replace("SIDES) + 1", "SIDES)"),
      "class/rolls-at-twenty/pig.ts": reference.replace("points < COMPUTER", "points <= COMPUTER"),
    });
    const { status, stdout } = await rollcall(["grade", "./pig", "class", "--json", "--no-locate", "--jobs", "1"], {
      cwd,
    });
    expect(status).toBe(0);

    const { submissions } = JSON.parse(stdout) as { submissions: Submission[] };
    const scores = Object.fromEntries(submissions.map(({ id, score }) => [id, score]));
    expect(scores).toEqual({ right: 20, untouched: 0, "die-from-zero": 16, "rolls-at-twenty": 16 });

    const checks = submissions.find(({ id }) => id === "rolls-at-twenty")?.criteria.flatMap(({ checks }) => checks);
    expect(checks?.filter(({ status }) => status === "failed")).toMatchObject([
      {
        name: "computerTurn holds at exactly 20",
        visibility: "hidden",
        message: expect.stringMatching(/6, 6, 6, 2\nStand-ins: .*rollDie\n.*expected 4, got 5/),
        hint: "Exactly 20 is enough to hold.",
      },
    ]);
  });
});
