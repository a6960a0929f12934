import fs from "node:fs";
import path from "node:path";
import { jsonSchemas } from "../../grader/authoring/json-schemas.js";
import { builtInAssignments } from "../../grader/host/load-assignment.js";
import { readSamples } from "../../grader/authoring/verify/samples.js";
import { packageRoot } from "../support/package-root.js";

describe.each(builtInAssignments())("$id", (assignment) => {
  test("has four right samples and ten mistakes", () => {
    const { right, mistakes } = readSamples(assignment);
    expect(right.length).toBeGreaterThanOrEqual(4);
    expect(mistakes.length).toBeGreaterThanOrEqual(10);
  });
});

test.each(Object.entries(jsonSchemas()))("schemas/%s is what `npm run schemas` writes", (name, text) => {
  expect(fs.readFileSync(path.join(packageRoot, "schemas", name), "utf8")).toBe(text);
});
