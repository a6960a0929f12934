import { setHost } from "../../engine/platform/host.js";
import { readUserFile } from "../../util/files/user-files.js";
import { UserError } from "../../util/user-error.js";
import type { CommandDefinition } from "../command-line.js";

const MAX_MEGABYTES = 1;

export const graphCommand: CommandDefinition = (program) => {
  program
    .command("graph")
    .description("draw the call graph of a file")
    .argument("<file>", "a TypeScript or JavaScript file")
    .option("--mermaid", "print it as a Mermaid flowchart")
    .action(async (file: string, { mermaid }: { mermaid?: boolean }) => {
      const bytes = readUserFile(file, MAX_MEGABYTES);
      if (!/\.[cm]?[jt]sx?$/i.test(file))
        throw new UserError(`${file} is not source code. Name one TypeScript or JavaScript file.`);
      const { decodeLines } = await import("../../util/text/decode.js");
      const { nodeHost } = await import("../../host/node-host.js");
      const { findCalls } = await import("../../engine/graph/find-calls.js");
      const { asMermaid, asTree } = await import("../terminal/draw-graph.js");
      setHost(nodeHost);
      console.log((mermaid ? asMermaid : asTree)(findCalls(file, decodeLines(bytes))));
    });
};
