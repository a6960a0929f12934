import path from "node:path";
import { createEngine } from "../../host/create-engine.js";
import { causesOf } from "../../model/causes.js";
import { fullText } from "../../workspace/checking/check-once.js";
import { failuresOf, passesAll } from "../../student/failures.js";
import { checkWork, located, type Report } from "../../workspace/checking/report.js";
import { blockerText } from "../../workspace/checking/report-text.js";
import { resolveAssignment, type Workspace } from "../../workspace/locate.js";
import { errorCommand, inertText, type Annotation } from "./commands.js";

/** `check` in a GitHub Actions job: the usual report, then a mark on each failing line. Returns whether all passed. */
export async function checkOnGitHub(workspace: Workspace, typed: string | undefined): Promise<boolean> {
  const assignment = resolveAssignment(workspace, typed);
  const engine = createEngine({ jobs: 1 });
  const report = await checkWork(engine, workspace, assignment)
    .then(located)
    .finally(() => engine.close());
  console.log([inertText(fullText(report)), ...annotationsOf(report).map(errorCommand)].join("\n"));
  return passesAll(report);
}

/** GitHub shows only the first ten, so they come in the order to fix them, and each mistake once. */
function annotationsOf(report: Report): Annotation[] {
  const { id } = report.assignment;
  const blocker = blockerText(report);
  const failures = failuresOf(report).flatMap(({ criterion, check }) => {
    const places = check.findings?.length ? check.findings : [check];
    return places.map(({ file, line, message }) => ({
      title: `${criterion.id}: ${check.name}`,
      message: [message ?? check.name, check.hint && `Hint: ${check.hint}`].filter(Boolean).join("\n"),
      file: file && path.posix.join(id, file),
      line,
    }));
  });
  const step = report.result.firstStep;
  const firstStep = step && {
    title: "Fix this first",
    message: [step.message, step.hint && `Hint: ${step.hint}`].filter(Boolean).join("\n"),
    file: step.file && path.posix.join(id, step.file),
    line: step.line,
  };
  // Without a diagnosis, the first failure is the first step already.
  if (firstStep && causesOf(report.result)[0].diagnosis) failures.unshift(firstStep);
  const keys = failures.map(({ file, line, message }) => JSON.stringify([file, line, message]));
  const distinct = failures.filter((_failure, index) => keys.indexOf(keys[index]) === index);
  return blocker === "" ? distinct : [{ title: `${id} cannot be checked in full`, message: blocker }, ...distinct];
}
