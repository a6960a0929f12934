import { Option } from "commander";
import type { GradeFlags } from "../terminal/grade-in-terminal.js";
import { EXIT_FAILED, type CommandDefinition } from "../command-line.js";
import { parseCount } from "../count-option.js";

export const gradeCommand: CommandDefinition = (program) => {
  program
    .command("grade")
    .description("grade one submission or a class")
    .argument("[assignment]", "a built-in id, the path of an assignment's folder, or a results folder to grade again")
    .argument("[path]", "a file, one submission's folder or zip, a folder of submissions, or a platform's download")
    .option("--json", "print the result as JSON, and nothing else")
    .option("--out <folder>", "keep results, feedback and gradebook files here; grading again redoes only what changed")
    .option("--course <file>", "the course's points, deadlines, roster and seed")
    .option("--no-course", "drop the course file that the results folder remembers")
    .option("--fresh", "drop all that the results folder remembers, and count this download alone")
    .option("--jobs <number>", "how many submissions to grade at once (default: one for each core)", parseCount)
    .option("--part <id>", "grade one part of the assignment")
    .option("--gradebook <file>", "your own export of the platform's gradebook, to fill in a copy of")
    .option("--column <heading>", "the column of that export to fill in")
    .option("--replace <student=path>", "grade this in place of a student's submission, from now on", collect)
    .option("--add <student=path>", "grade this for a student who is not in the download, from now on", collect)
    .option("--no-locate", "skip the search for the faulty line of each logical mistake; no score changes")
    .addOption(new Option("--as <kind>", "say whether the path is one submission or a class").choices(["one", "class"]))
    .action(async (assignment: string | undefined, input: string | undefined, options: GradeFlags) => {
      const { gradeInTerminal } = await import("../terminal/grade-in-terminal.js");
      if (!(await gradeInTerminal(assignment, input, options))) process.exitCode = EXIT_FAILED;
    });
};

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
