// What an export's entry script runs: node hosted.js PLATFORM ROOT. Unless it ends with 0, it has written no result.
import path from "node:path";
import { tuneV8ForGrading } from "../host/v8-flags.js";
import { writeIfChanged } from "../util/files/write-file.js";
import { asTerminalText } from "../util/text/terminal-text.js";
import { messageOf } from "../util/user-error.js";
import { gradeForGradescope } from "./gradescope/results.js";
import { gradeForPrairieLearn } from "./prairielearn/results.js";

tuneV8ForGrading();
const [platform, root] = process.argv.slice(2);

try {
  const results = await (platform === "gradescope" ? gradeForGradescope(root) : gradeForPrairieLearn(root));
  writeIfChanged(path.join(root, "results", "results.json"), JSON.stringify(results));
} catch (error) {
  console.error(asTerminalText(`The grader failed, so this submission has no score yet.\n${messageOf(error)}`));
  process.exitCode = 1;
}
