import type { InitOptions } from "../../handout/init.js";
import type { CommandDefinition } from "../command-line.js";

export const initCommand: CommandDefinition = (program) => {
  program
    .command("init")
    .description("make the handout: a workspace, or one web page")
    .argument("<dir>", "a new folder, or a name that ends in .zip, or in .html for one web page")
    .argument("[assignment...]", "ids, or folders of your own assignments (default: all that are built in)")
    .option("--course <file>", "take deadlines, points and lint rules from this course.yaml")
    .option("--with-games", "add `play`; students can recover the reference solutions from it")
    .option("--with-graph", "add `graph`, which would do a call-graph exercise for them")
    .action(async (target: string, names: string[], options: InitOptions) => {
      const { init } = await import("../../handout/init.js");
      await init(target, names, options);
    });
};
