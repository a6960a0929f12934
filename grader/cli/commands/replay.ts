import type { ReplayOptions } from "../terminal/replay-in-terminal.js";
import { EXIT_FAILED, type CommandDefinition } from "../command-line.js";

export const replayCommand: CommandDefinition = (program) => {
  program
    .command("replay")
    .description("run one check again, on the same dice and input, and show what the program prints")
    .argument("<assignment>", "the assignment's name")
    .argument("<check>", "the check's id, as a failed check prints it, or its whole name in quotes")
    .argument("[path]", "a submission's file, folder or zip (default: your own work in this workspace)")
    .option("--course <file>", "the course whose secret seed the submission was graded with")
    .option("--step", "go through it line by line")
    .option("--reference", "with --step: the path may be an assignment's solution")
    .action(async (assignment: string, check: string, path: string | undefined, options: ReplayOptions) => {
      const { replayInTerminal, stepThroughCheck } = await import("../terminal/replay-in-terminal.js");
      if (options.step) await stepThroughCheck(assignment, check, { ...options, path });
      else if (!(await replayInTerminal(assignment, check, { ...options, path }))) process.exitCode = EXIT_FAILED;
    });
};
