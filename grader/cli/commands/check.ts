import { availableParallelism } from "node:os";
import { Option } from "commander";
import { EXIT_FAILED, type CommandDefinition } from "../command-line.js";

interface CheckOptions {
  watch?: boolean;
  json?: boolean;
  github?: boolean;
  tests?: boolean;
}

export const checkCommand: CommandDefinition = (program) => {
  program
    .command("check")
    .description("run the public checks on your work")
    .argument("[assignment]", "default: the one whose folder you are in, or else all")
    .option("--watch", "check again on every save (this is what npm start does)")
    .addOption(new Option("--json", "print the result as JSON").conflicts("watch"))
    .addOption(new Option("--github", "also mark failing lines, in a GitHub Actions job").conflicts(["watch", "json"]))
    .addOption(
      new Option("--tests", "show which small changes to your program your own tests miss").conflicts([
        "watch",
        "json",
        "github",
      ]),
    )
    .action(async (typed: string | undefined, { watch, json, github, tests }: CheckOptions) => {
      if (!watch && !github) return checkAndReport(typed, tests ? "tests" : json ? "json" : "text");
      const { requireWorkspace } = await import("../../workspace/locate.js");
      if (watch) {
        const { watchWorkspace } = await import("../../workspace/watch/watch.js");
        return watchWorkspace(requireWorkspace(), typed);
      }
      const { checkOnGitHub } = await import("../../hosted/github/check.js");
      if (!(await checkOnGitHub(requireWorkspace(), typed))) process.exitCode = EXIT_FAILED;
    });
};

/** Loading the engine's tools is most of a check, so it starts before anything else is imported. */
async function checkAndReport(typed: string | undefined, format: "text" | "json" | "tests"): Promise<void> {
  const { createEngine } = await import("../../host/create-engine.js");
  const engine = createEngine({ jobs: Math.min(2, availableParallelism()) }).startEarly();
  try {
    const { requireWorkspace, resolveAssignment } = await import("../../workspace/locate.js");
    const { checkOnce, checkTests } = await import("../../workspace/checking/check-once.js");
    const workspace = requireWorkspace();
    const isWell = await (format === "tests"
      ? checkTests(engine, workspace, resolveAssignment(workspace, typed))
      : checkOnce(engine, workspace, typed, format));
    if (!isWell) process.exitCode = EXIT_FAILED;
  } finally {
    await engine.close();
  }
}
