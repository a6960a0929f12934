// Writes the section "What a fault costs" into our own specs. A test fails while one is out of date.
import fs from "node:fs";
import path from "node:path";
import { root } from "./sources.js";

/** @param {string} file within dist/grader */
const built = (file) => import(new URL(`../dist/grader/${file}`, import.meta.url).href);
const { builtInAssignments, loadAssignment } = await built("host/load-assignment.js");
const { courseSpec } = await built("handout/course-spec.js");
const { scaleOf } = await built("model/scoring/scale.js");

const others = ["examples/pig", "starter/assignment"].map((folder) => loadAssignment(path.join(root, folder)));
for (const assignment of [...builtInAssignments(), ...others]) {
  const file = path.join(assignment.folder, "spec.md");
  const rubric = { criteria: assignment.criteria, scale: scaleOf(assignment) };
  fs.writeFileSync(file, courseSpec(fs.readFileSync(file, "utf8"), assignment, rubric));
}
