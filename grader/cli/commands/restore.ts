import { asTerminalText } from "../../util/text/terminal-text.js";
import type { CommandDefinition } from "../command-line.js";

export const restoreCommand: CommandDefinition = (program) => {
  program
    .command("restore")
    .description("get back a starter, keeping your version beside it")
    .argument("[assignment-or-file]", "an assignment to start again, or one file that came with the handout")
    .action(async (typed?: string) => {
      const { requireWorkspace } = await import("../../workspace/locate.js");
      const { restore } = await import("../../workspace/restore.js");
      console.log(asTerminalText(restore(requireWorkspace(), typed).join("\n")));
    });
};
