import path from "node:path";
import { loadAssignment } from "../../grader/host/load-assignment.js";
import { suitesOf } from "../../grader/model/assignment/suites.js";
import { temporaryFolder } from "../support/folders.js";

function withSuite(suite: string) {
  const folder = temporaryFolder({
    "lab/assignment.yaml":
      "{ formatVersion: 1, title: Lab, summary: A lab, files: [{ name: p.ts }], criteria: [{ id: all, title: All, points: 1 }] }",
    "lab/starter/p.ts": "",
    "lab/reference/p.ts": "export const answer = 1;",
    "lab/tests/public.test.ts": suite,
    "lab/lib/helper.ts": 'export * from "../../shared/helper.js";',
    "shared/helper.ts": 'export * from "rollcall/testing";',
  });
  return loadAssignment(path.join(folder, "lab"));
}

test.each(["../lib/helper.js", "../../shared/helper"])(
  "a suite that gets rollcall/testing from %s is not ordinary",
  (helper) => {
    const assignment = withSuite(`import { load } from "${helper}"; import { Move } from "../starter/p.js";`);
    expect(suitesOf(assignment)).toMatchObject([{ isOrdinary: false }]);
  },
);

test("a suite that imports the solution is ordinary, and the solution is not kept", () => {
  const assignment = withSuite('import { answer } from "../reference/p.js";');
  expect(suitesOf(assignment)).toMatchObject([{ isOrdinary: true }]);
  expect(Object.keys(assignment.texts)).toEqual(["starter/p.ts", "tests/public.test.ts"]);
});
