import { spawnSync } from "node:child_process";

const CTRL_Z = 0x1a;

/** It exits before Node asks the console for another line, which would then be lost. */
const COPY_ONE_LINE = `process.stdin.once("data", (line) => { require("fs").writeSync(1, line); process.exit(); });`;

/**
 * Blocks for a line typed at a Windows console, and gives it as UTF-8. At the end of the input it is empty.
 * A direct read gets the console's code page, in which most of the world's letters are lost. Only `process.stdin` gets
 * Unicode, and that cannot block, so another Node reads it.
 */
export function readWindowsConsole(): Buffer {
  const { stdout, error } = spawnSync(process.execPath, ["--input-type=commonjs", "--eval", COPY_ONE_LINE], {
    stdio: ["inherit", "pipe", "inherit"],
    // A debugger attaches to child processes through this.
    env: { ...process.env, NODE_OPTIONS: "" },
  });
  if (error) throw error;
  return stdout[0] === CTRL_Z ? Buffer.alloc(0) : stdout;
}
