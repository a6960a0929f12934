import type { CommandDefinition } from "../command-line.js";

export const graphCommand: CommandDefinition = (program) => {
  program
    .command("graph")
    .description("draw the call graph of a file")
    .argument("<file>", "a TypeScript or JavaScript file")
    .option("--mermaid", "print it as a Mermaid flowchart")
    .action(async (file: string, { mermaid }: { mermaid?: boolean }) => {
      const { readSource } = await import("../../engine/graph/read-source.js");
      const text = readSource(file);
      const { findCalls } = await import("../../engine/graph/find-calls.js");
      const { asMermaid, asTree } = await import("../../engine/graph/draw-graph.js");
      console.log((mermaid ? asMermaid : asTree)(findCalls(file, text)));
    });
};
