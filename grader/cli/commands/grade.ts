import { Option } from "commander";
import type { GradeFlags } from "../terminal/grade-in-terminal.js";
import { EXIT_FAILED, type CommandDefinition } from "../command-line.js";
import { collect, jobsOption, noLocateOption } from "../shared-options.js";

export const gradeCommand: CommandDefinition = (program) => {
  program
    .command("grade")
    .description("grade one submission or a class")
    .argument("[assignment]", "a built-in id, the path of an assignment's folder, or a results folder to grade again")
    .argument("[path]", "a file, one submission's folder or zip, a folder of submissions, or a platform's download")
    .option("--json", "print the result as JSON, and nothing else")
    .option("--out <folder>", "keep results, feedback and gradebook files here; grading again redoes only what changed")
    .option("--course <file>", "the course's points, deadlines, roster and seed")
    .option("--no-course", "stop using the course file of earlier runs")
    .option("--fresh", "forget earlier downloads and options, and count this download alone")
    .addOption(jobsOption())
    .option("--part <id>", "grade one part of the assignment")
    .option("--gradebook <file>", "your export of the platform's gradebook; a copy of it gets the scores")
    .option("--column <heading>", "the column of that export to fill in")
    .option("--replace <student=path>", "grade this in place of a student's submission, from now on", collect)
    .option("--add <student=path>", "grade this for a student who is not in the class, from now on", collect)
    .addOption(noLocateOption())
    .addOption(new Option("--as <kind>", "say whether the path is one submission or a class").choices(["one", "class"]))
    .action(async (assignment: string | undefined, input: string | undefined, options: GradeFlags) => {
      const { gradeInTerminal } = await import("../terminal/grade-in-terminal.js");
      if (!(await gradeInTerminal(assignment, input, options))) process.exitCode = EXIT_FAILED;
    });
};
