// One writing of the pages, in a process of its own: `node pages-run.js RESULTS SIZE [CHANGED]`. The students of a
// small results folder are repeated to make a class of SIZE, in which the first CHANGED have another score.
import fs from "node:fs";
import path from "node:path";
import { loadPolicy } from "../grader/class/policy/policy.js";
import type { StudentResult } from "../grader/class/policy/student-result.js";
import { RESULT_FILE } from "../grader/class/record/folder-layout.js";
import type { ExaminedHandIn } from "../grader/class/record/record.js";
import { renewPages } from "../grader/class/reports/pages/renew-pages.js";
import { readResults } from "../grader/class/store/results-folder.js";
import { findAssignment } from "../grader/host/load-assignment.js";

const [folder, size, changed = "0"] = process.argv.slice(2);
const { result, record } = readResults(folder);
const few = result.submissions as StudentResult[];
const submissions = Array.from({ length: Number(size) }, (_, index) => ({
  ...few[index % few.length],
  id: `made-up-${index}`,
  ...(index < Number(changed) && { score: 1 }),
}));
// With no status, no program is compared with another.
const examined = record.handIns.map((each) => ({ ...each, examination: { notes: [] } }) as unknown as ExaminedHandIn);
fs.utimesSync(path.join(folder, RESULT_FILE), new Date(), new Date());
const policy = await loadPolicy({ assignment: findAssignment(result.assignment) });
await renewPages({ folder, policy, submissions, examined, record, feedbackNames: new Map() });
