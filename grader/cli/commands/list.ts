import type { CommandDefinition } from "../command-line.js";

export const listCommand: CommandDefinition = (program) => {
  program
    .command("list")
    .description("name the assignments")
    .action(async () => {
      const { builtInAssignments } = await import("../../host/load-assignment.js");
      const assignments = builtInAssignments();
      const width = Math.max(...assignments.map(({ id }) => id.length));
      for (const { id, summary } of assignments) console.log(`${id.padEnd(width)}  ${summary}`);
    });
};
