import { EXIT_FAILED, type CommandDefinition } from "../command-line.js";
import type { MarkFlags } from "../terminal/mark-in-browser.js";

export const markCommand: CommandDefinition = (program) => {
  program
    .command("mark")
    .description("mark a graded class by hand, in the browser")
    .argument("<results>", "a results folder, as made by grade --out")
    .option("--no-open", "print the page's address, and open no browser")
    .option("--gradebook <file>", "your export of the platform's gradebook; a copy of it gets the scores as you mark")
    .action(async (folder: string, flags: MarkFlags) => {
      const { markInBrowser } = await import("../terminal/mark-in-browser.js");
      if (!(await markInBrowser(folder, flags))) process.exitCode = EXIT_FAILED;
    });
};
