import { Argument } from "commander";
import type { PlatformName } from "../../hosted/export.js";
import type { ExportOptions } from "../../hosted/export-request.js";
import type { CommandDefinition } from "../command-line.js";

const PLATFORMS: PlatformName[] = ["gradescope", "prairielearn", "github"];

export const exportCommand: CommandDefinition = (program) => {
  program
    .command("export")
    .description("pack the grader for a hosted platform")
    .addArgument(new Argument("<platform>", "where it will run").choices(PLATFORMS))
    .argument("<assignment>", "a built-in id, or the path of an assignment's folder")
    .requiredOption("--out <path>", "gradescope: a zip; prairielearn: a folder; github: a workspace, or a .yml file")
    .option("--course <file>", "take the points, the seed and the late policy from this course.yaml")
    .option("--part <id>", "grade one part of the assignment (not for github)")
    .option("--image <name>", "the name that you will push the grader's Docker image under (for prairielearn)")
    .action(async (platform: PlatformName, assignment: string, options: ExportOptions) => {
      const { exportTo } = await import("../../hosted/export.js");
      await exportTo(platform, assignment, options);
    });
};
