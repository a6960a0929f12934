import type { CommandDefinition } from "./command-line.js";

export const graphCommand: CommandDefinition = (program) => {
  program
    .command("graph")
    .description("draw the call graph of a file")
    .argument("<file>", "a TypeScript or JavaScript file")
    .option("--mermaid", "print it as a Mermaid flowchart")
    .action(async (file: string, { mermaid }: { mermaid?: boolean }) => {
      const { readSource } = await import("../graph/read-source.js");
      const text = readSource(file);
      const { findCalls } = await import("../graph/find-calls.js");
      const { asMermaid, asTree } = await import("../graph/draw-graph.js");
      console.log((mermaid ? asMermaid : asTree)(findCalls(file, text)));
    });
};
