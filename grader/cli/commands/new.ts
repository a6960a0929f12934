import { UserError } from "../../util/user-error.js";
import type { CommandDefinition } from "../command-line.js";

interface Options {
  from?: string;
  fromJest?: string;
  solution?: string[];
}

export const newCommand: CommandDefinition = (program) => {
  program
    .command("new")
    .description("start an assignment of your own")
    .argument("<id>", "its id, which is the name of the folder to make; a path puts that folder elsewhere")
    .option("--from <assignment>", "copy this assignment to adapt, and not the small example")
    .option("--from-jest <folder>", "make it from this folder of jest suites and the code that they import")
    .option("--solution <file...>", "with --from-jest: the solution, if the folder's code is only the starter")
    .action(async (id: string, { from, fromJest, solution }: Options) => {
      if (fromJest === undefined) {
        if (solution) throw new UserError("--solution goes with --from-jest. Add that, with the folder of the suites.");
        const { newAssignment } = await import("../../authoring/new-assignment.js");
        return console.log(await newAssignment(id, from));
      }
      if (from !== undefined)
        throw new UserError("An assignment has one source. Give --from or --from-jest, not both.");
      const { createEngine } = await import("../../host/create-engine.js");
      const { newFromJest } = await import("../../authoring/from-jest/from-jest.js");
      const onSlow = (): void => console.error("The solution is slow, so it is tried again with more steps…");
      const engine = createEngine({ jobs: 1 });
      console.log(await newFromJest(id, { folder: fromJest, solution, onSlow }, engine).finally(() => engine.close()));
    });
};
