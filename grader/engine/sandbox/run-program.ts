import type { CompiledProgram } from "../compiler/compile-program.js";
import type { Sandbox } from "./sandbox.js";

/** Runs a program to its end: the top level of each file, then the `main` that is found, then its input and timers. */
export function runProgram(sandbox: Sandbox, program: CompiledProgram, findMain: () => unknown, args?: string[]): void {
  const paths = program.modules.filter(({ role }) => role !== undefined).map(({ path }) => path);
  if (program.isScript || args) sandbox.request("setArguments", paths[0] ?? "", args ?? []);
  try {
    if (program.isScript) {
      sandbox.request("runScript", paths[0]);
    } else {
      for (const path of paths) sandbox.request("load", path);
      sandbox.request("call", findMain(), undefined, []);
    }
  } catch (error) {
    // Node also ends when all that a program waits for is input that will not come.
    const isStalled = Object(error).kind === "stalled";
    if (!isStalled || !sandbox.input.hasEnded) throw error;
  }
  do while (sandbox.request("runNextTimerUnlessPlaying"));
  while (program.hasNodeModules && sandbox.request("endInput"));
  sandbox.input.showPrompt();
}
