import { asTerminalText } from "../../util/text/terminal-text.js";
import type { CommandDefinition } from "../command-line.js";

export const updateCommand: CommandDefinition = (program) => {
  program
    .command("update")
    .description("take in a later handout, keeping your work")
    .argument("<file>", "the handout's zip, or its folder")
    .action(async (source: string) => {
      const { requireWorkspace } = await import("../../workspace/locate.js");
      const { update } = await import("../../workspace/update.js");
      console.log(asTerminalText(update(requireWorkspace(), source).join("\n")));
    });
};
