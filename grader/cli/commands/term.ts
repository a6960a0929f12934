import { EXIT_FAILED, type CommandDefinition } from "../command-line.js";
import { jobsOption, noLocateOption } from "../shared-options.js";
import type { TermFlags } from "../terminal/term-in-terminal.js";

export const termCommand: CommandDefinition = (program) => {
  program
    .command("term")
    .description("grade every assignment that the course file names, redoing only what changed")
    .argument("[course-file]", "the course's assignments, downloads and policy", "course.yaml")
    .option("--json", "print the term as JSON, and nothing else")
    .option("--out <folder>", "where the term's table and pages go (default: term, beside the course file)")
    .addOption(jobsOption())
    .addOption(noLocateOption())
    .action(async (courseFile: string, options: TermFlags) => {
      const { termInTerminal } = await import("../terminal/term-in-terminal.js");
      if (!(await termInTerminal(courseFile, options))) process.exitCode = EXIT_FAILED;
    });
};
