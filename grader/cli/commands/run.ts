import type { RunOptions } from "../../workspace/run/run.js";
import type { CommandDefinition } from "../command-line.js";
import { seedOption } from "../shared-options.js";

export const runCommand: CommandDefinition = (program) => {
  program
    .command("run")
    .description("play your program, or a submission")
    .argument("[assignment]", "the assignment's name; inside its folder, it can be left out")
    .argument("[path]", "a submission's file, folder or zip, which is played in the sandbox")
    .addOption(seedOption())
    .option("--watch", "run it again on every save; a view keeps its game")
    .option("--trust", "play a submitted view, which cannot be sandboxed, without being asked first")
    .action(async (assignment: string | undefined, path: string | undefined, options: RunOptions) => {
      const { run } = await import("../../workspace/run/run.js");
      await run(assignment, path, options);
    });
};
