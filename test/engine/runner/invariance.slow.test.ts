// Properties: how a right program is laid out never changes its score, and neither does the company it is graded in.
import fs from "node:fs";
import path from "node:path";
import { transformSync } from "esbuild";
import fc from "fast-check";
import ts from "typescript";
import { builtInAssignments } from "../../../grader/host/load-assignment.js";
import { createEngine } from "../../../grader/host/create-engine.js";
import { scoreSubmission } from "../../../grader/model/scoring/score.js";
import { edited, grade, engine, jobFor, reference, startingWith } from "../grading.js";

const SEEDED = { seed: 20260105, numRuns: 12, endOnFailure: true };
const parse = (name: string, text: string) => ts.createSourceFile(name, text, ts.ScriptTarget.Latest, true);
const statements = parse("craps.ts", reference).statements.map((statement) => statement.getFullText());
const [kitImport, ...declarations] = statements;

test("renaming variables and helpers", async () => {
  const names = [
    "firstSum",
    "verdict",
    "rollDice",
    "judgeFirstRoll",
    "judgeLaterRoll",
    "fractionWon",
    "losses",
    "sum",
    "point",
    "outcome",
  ];
  const newNames = fc.uniqueArray(fc.stringMatching(/^my[A-Z][a-z]{1,8}[0-9]?$/), {
    minLength: names.length,
    maxLength: names.length,
  });
  await fc.assert(
    fc.asyncProperty(newNames, async (renamed) => {
      const source = names.reduce(
        (text, name, index) => text.replace(new RegExp(`\\b${name}\\b`, "g"), renamed[index]),
        reference,
      );
      expect((await grade(source)).score).toBe(100);
    }),
    SEEDED,
  );
});

test("reordering declarations", async () => {
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(statements, { minLength: statements.length }), async (shuffled) => {
      expect((await grade(shuffled.join("\n"))).score).toBe(100);
    }),
    SEEDED,
  );
});

test("splitting into files", async () => {
  const nameOf = (declaration: string) =>
    /(?:function|const|interface|type) (\w+)[ (]/.exec(declaration.replace(/\/\*\*.*\*\//, ""))![1];
  const homes = fc.array(fc.constantFrom("craps", "rules", "lib/screen"), {
    minLength: declarations.length,
    maxLength: declarations.length,
  });
  await fc.assert(
    fc.asyncProperty(homes, fc.constantFrom("", ".js"), async (chosen, ending) => {
      const placed = declarations.map((text, index) => ({
        name: nameOf(text),
        text: text.replace(/^(export )?(function|const|interface|type) /m, "export $2 "),
        home: nameOf(text) === "main" ? "craps" : chosen[index],
      }));
      const fileFor = (home: string) => {
        const body = placed
          .filter((each) => each.home === home)
          .map(({ text }) => text)
          .join("\n");
        const code = body.replace(/\/\*\*.*\*\//g, "");
        const imports = placed
          .filter((other) => other.home !== home && new RegExp(`\\b${other.name}\\b`).test(code))
          .map(
            (other) =>
              `import { ${other.name} } from "./${path.posix.relative(path.posix.dirname(home), other.home)}${ending}";`,
          );
        return [code.includes("readLine") ? kitImport : "", ...imports, body].join("\n");
      };
      const files = Object.fromEntries(placed.map(({ home }) => [`${home}.ts`, fileFor(home)]));
      const { score, failed } = await grade(files);
      expect({ score, failed }).toEqual({ score: 100, failed: [] });
    }),
    SEEDED,
  );
});

test.each(builtInAssignments())("reformatting the $id reference", async (assignment) => {
  const folder = path.join(assignment.folder, "reference");
  const layout = fc.record({
    indent: fc.constantFrom("", "\t", "    "),
    lineEnd: fc.constantFrom("\n", "\r\n"),
    reprint: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(layout, async ({ indent, lineEnd, reprint }) => {
      const files = fs.readdirSync(folder).map((name) => {
        const text = fs.readFileSync(path.join(folder, name), "utf8");
        const printed = reprint && /\.tsx?$/.test(name) ? ts.createPrinter().printFile(parse(name, text)) : text;
        return { path: name, bytes: Buffer.from(printed.replace(/^ +/gm, indent).replaceAll("\n", lineEnd)) };
      });
      const examination = await engine.examine({ assignment, files, scope: "all" });
      const { score, maxScore } = scoreSubmission("", examination, assignment.criteria);
      expect(score).toBeGreaterThanOrEqual(maxScore);
    }),
    { ...SEEDED, numRuns: 3 },
  );
});

test.each(builtInAssignments())("squeezing every needless space out of the $id reference", async (assignment) => {
  const folder = path.join(assignment.folder, "reference");
  const files = fs.readdirSync(folder).map((name) => {
    const text = fs.readFileSync(path.join(folder, name), "utf8");
    const squeezed = /\.tsx?$/.test(name)
      ? transformSync(text, { loader: "tsx", jsx: "preserve", minifyWhitespace: true }).code
      : text;
    return { path: name, bytes: Buffer.from(squeezed) };
  });
  // That also takes out the types and the comments, so only behaviour is compared.
  const { verdicts } = await engine.examine({ assignment, files, scope: "all" });
  expect(verdicts.filter(({ kind, status }) => kind === "behaviour" && status === "failed")).toEqual([]);
  expect(verdicts.length).toBeGreaterThan(20);
});

test("a class gets the same verdicts in any order, on one thread or two", async () => {
  const jobs = [
    reference,
    edited("sum === point", "sum === point || sum === 11"),
    edited("Math.floor", "Math.round"),
    edited("let wins = 0", "let wins: string | boolean[] = 0"),
    edited("verdict = judgeLaterRoll", "judgeLaterRoll"),
    startingWith("rollDie", "new Array(2 ** 31).indexOf(1);"),
    startingWith("playGame", "const list = []; for (;;) list.push('x'.repeat(1e6) + list.length);"),
  ].map((source) => jobFor(source));
  const expected = await Promise.all(jobs.map((job) => engine.examine(job)));

  const others = createEngine({ jobs: 2 });
  await fc
    .assert(
      fc.asyncProperty(fc.shuffledSubarray([...jobs.keys()], { minLength: jobs.length }), async (order) => {
        expect(await Promise.all(order.map((index) => others.examine(jobs[index])))).toEqual(
          order.map((index) => expected[index]),
        );
      }),
      { ...SEEDED, numRuns: 2 },
    )
    .finally(() => others.close());
});
