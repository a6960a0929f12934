import { DEFAULT_SEEDS, type VerifyOptions } from "../../node/verify.js";
import { EXIT_FAILED, type CommandDefinition } from "../command-line.js";
import { jobsOption, parseCount } from "../shared-options.js";

export const verifyCommand: CommandDefinition = (program) => {
  program
    .command("verify")
    .description("prove that an assignment's grading is sound")
    .argument(
      "[assignment]",
      "a built-in id, or the path of an assignment's folder (default: the one you are in, or all built-in ones)",
    )
    .option("--mutants", "also grade small mechanical changes to the reference, and list those that lose nothing")
    .option("--seeds <number>", "how many seeds to grade each sample on", parseCount, DEFAULT_SEEDS)
    .addOption(jobsOption())
    .action(async (named: string | undefined, options: VerifyOptions) => {
      const { verifyInTerminal } = await import("../terminal/verify-in-terminal.js");
      if (!(await verifyInTerminal(named, options))) process.exitCode = EXIT_FAILED;
    });
};
