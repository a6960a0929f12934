import type { CommandDefinition } from "../command-line.js";

export const newCommand: CommandDefinition = (program) => {
  program
    .command("new")
    .description("start an assignment of your own")
    .argument("<id>", "its id, which is the name of the folder to make; a path puts that folder elsewhere")
    .option("--from <assignment>", "copy this assignment to adapt, and not the small example")
    .action(async (id: string, { from }: { from?: string }) => {
      const { newAssignment } = await import("../../authoring/new-assignment.js");
      console.log(newAssignment(id, from));
    });
};
