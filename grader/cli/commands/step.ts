import { InvalidArgumentError } from "commander";
import type { CommandDefinition } from "../command-line.js";
import { collect, seedOption } from "../shared-options.js";

interface StepOptions {
  dice?: number[];
  input?: string[];
  seed?: number;
  reference?: boolean;
}

export const stepCommand: CommandDefinition = (program) => {
  program
    .command("step")
    .description("go through a program line by line, forwards and backwards")
    .argument("[program]", "a file, or an assignment's name; inside its folder, that can be left out")
    .argument("[path]", "after an assignment: a submission's file, folder or zip")
    .option("--dice <faces>", "what the first dice show, such as 3,4,6", parseFaces)
    .option("--input <line>", "a line to type; repeat it for more", collect)
    .addOption(seedOption())
    .option("--reference", "show the assignment's solution")
    .action(async (typed: string | undefined, path: string | undefined, options: StepOptions) => {
      const { dice = [], input = [], seed = Date.now(), reference = false } = options;
      const { findSubject } = await import("../../workspace/step/find-subject.js");
      const { showSteps } = await import("../../workspace/step/show-steps.js");
      await showSteps(await findSubject(typed, path, reference), { dice, input, seed });
    });
};

function parseFaces(text: string): number[] {
  if (/^[1-6]([, ]*[1-6])*$/.test(text.trim())) return text.match(/\d/g)!.map(Number);
  throw new InvalidArgumentError("Give faces from 1 to 6, such as 3,4,6.");
}
