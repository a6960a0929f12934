import { setHost } from "../../engine/platform/host.js";
import type { CommandDefinition } from "../command-line.js";

export const graphCommand: CommandDefinition = (program) => {
  program
    .command("graph")
    .description("draw the call graph of a file")
    .argument("<file>", "a TypeScript or JavaScript file")
    .option("--mermaid", "print it as a Mermaid flowchart")
    .action(async (file: string, { mermaid }: { mermaid?: boolean }) => {
      const { readCodeFile } = await import("../terminal/read-code-file.js");
      const text = readCodeFile(file);
      const { nodeHost } = await import("../../host/node-host.js");
      const { findCalls } = await import("../../engine/graph/find-calls.js");
      const { asMermaid, asTree } = await import("../terminal/draw-graph.js");
      setHost(nodeHost);
      console.log((mermaid ? asMermaid : asTree)(findCalls(file, text)));
    });
};
