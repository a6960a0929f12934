import fs from "node:fs";
import path from "node:path";
import { NO_COURSE } from "../../grader/class/policy/course/course.js";
import { rubricFor } from "../../grader/class/policy/course/rubric.js";
import { loadAssignment } from "../../grader/host/load-assignment.js";
import { questionFiles } from "../../grader/hosted/prairielearn/question.js";
import { pathsUnder } from "../../grader/util/files/file-tree.js";
import { rollcall } from "../support/cli.js";
import { temporaryFolder } from "../support/folders.js";
import { packageRoot } from "../support/package-root.js";

const page = fs.readFileSync(path.join(packageRoot, "docs", "programs.md"), "utf8").replaceAll("\r\n", "\n");
const files = Object.fromEntries(
  [...page.matchAll(/^`([\w./]+)`\n\n```\w+\n([^]*?)^```/gm)].map(([, name, text]) => [`shop/${name}`, text]),
);
const solution = files["shop/reference/shop.js"];
const OWN_TEST = `import { readFileSync } from "node:fs"; import { outputFor } from "rollcall/scripted"; import { dollars } from "./money.js";
test("runs", () => expect(outputFor("tea")).toEqual(["tea: " + dollars(250), "Dearest: tea"]));
test("reads", () => expect(readFileSync("prices.txt", "utf8")).toContain("tea"));`;
const cwd = temporaryFolder({
  ...files,
  "shop/starter/shop.test.js": OWN_TEST,
  "class/right/shop.js": solution,
  "class/ties/lab.js": solution.replace(") > prices", ") >= prices"),
  "class/sorts/shop.js": `${solution}[].sort();`,
});

test("the page's example is sound, with an example test", () => {
  expect(rollcall(["verify", "./shop", "--seeds", "1"], { cwd })).toMatchObject({ status: 0 });
});

test("it grades a class", () => {
  const { submissions } = JSON.parse(rollcall(["grade", "./shop", "class", "--json"], { cwd }).stdout);
  expect(Object.fromEntries(submissions.map(({ id, score }) => [id, score]))).toEqual({
    right: 10,
    sorts: 8,
    ties: 7.67,
  });
});

test("a PrairieLearn question offers the provided files, and takes JavaScript", () => {
  const shop = loadAssignment(path.join(cwd, "shop"));
  const question = questionFiles(shop, undefined, rubricFor(NO_COURSE, shop));
  expect([...question.keys()]).toContain("clientFilesQuestion/prices.txt");
  expect(String(question.get("question.html"))).toContain('optional-file-patterns="*.js,');
});

test("its handout has nothing hidden, and a student can check and run in it", () => {
  expect(rollcall(["init", "work", "./shop"], { cwd }).status).toBe(0);
  const work = path.join(cwd, "work");
  const leaks = pathsUnder(work).filter((file) =>
    /jam 75|let dearest/.test(fs.readFileSync(path.join(work, file), "utf8")),
  );
  expect(leaks).toEqual([]);
  expect(rollcall(["check"], { cwd: work }).stdout).toContain("not written yet");
  fs.writeFileSync(path.join(work, "shop", "shop.js"), solution);
  expect(rollcall(["check"], { cwd: work }).stdout).toContain("all 3 public checks pass");
  expect(rollcall(["run"], { cwd: work, input: "tea\npie\n" }).stdout).toBe("tea: $2.50\npie: $4.00\nDearest: pie\n");
});
