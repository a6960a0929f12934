import type { SubmitOptions } from "../../workspace/submit.js";
import type { CommandDefinition } from "../command-line.js";

export const submitCommand: CommandDefinition = (program) => {
  program
    .command("submit")
    .description("check your work, and pack it into the zip that you hand in")
    .argument("[assignment]", "default: the one whose folder you are in")
    .option("--names <name...>", 'who did the work, as in --names "First Name" "Second Name"')
    .option("--part <part>", "report on this part alone")
    .action(async (typed: string | undefined, options: SubmitOptions) => {
      const { requireWorkspace } = await import("../../workspace/locate.js");
      const { submit } = await import("../../workspace/submit.js");
      await submit(requireWorkspace(), typed, options);
    });
};
