import type { CommandDefinition } from "../command-line.js";

export const gradebookCommand: CommandDefinition = (program) => {
  program
    .command("gradebook")
    .description("join the results of assignments and parts by student, as CSV")
    .argument("<dir...>", "results folders, as made by grade --out")
    .option("--out <file>", "write the CSV to a file, ready for a spreadsheet")
    .action(async (folders: string[], { out }: { out?: string }) => {
      const { writeTermGradebook } = await import("../terminal/term-gradebook.js");
      writeTermGradebook(folders, out);
    });
};
