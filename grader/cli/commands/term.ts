import { EXIT_FAILED, type CommandDefinition } from "../command-line.js";
import { parseCount } from "../count-option.js";
import type { TermFlags } from "../terminal/term-in-terminal.js";

export const termCommand: CommandDefinition = (program) => {
  program
    .command("term")
    .description("grade every assignment that the course file names, redoing only what changed")
    .argument("[course-file]", "the course's assignments, downloads and policy", "course.yaml")
    .option("--json", "print the term as JSON, and nothing else")
    .option("--out <folder>", "where the term's table and pages go (default: term, beside the course file)")
    .option("--jobs <number>", "how many submissions to grade at once (default: one for each core)", parseCount)
    .option("--no-locate", "skip the search for the faulty line of each logical mistake; no score changes")
    .action(async (courseFile: string, options: TermFlags) => {
      const { termInTerminal } = await import("../terminal/term-in-terminal.js");
      if (!(await termInTerminal(courseFile, options))) process.exitCode = EXIT_FAILED;
    });
};
