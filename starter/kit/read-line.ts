import fs from "node:fs";
import { isatty } from "node:tty";
import { beat } from "./terminal/heartbeat.js";
import { withPlainTerminal } from "./terminal/holder.js";
import { readWindowsConsole } from "./terminal/windows-console.js";

const STDIN = 0;
const LINE_FEED = 0x0a;
const RETRY_MS = 15;

/** Bytes that were read but belong to later lines. A pipe hands over many lines at once. */
let spare: Buffer = Buffer.alloc(0);

/** Prompts and blocks for one line. At the end of the input there is none. */
export function askForLine(prompt: string): string | undefined {
  return withPlainTerminal(() => {
    process.stdout.write(prompt);
    beat();
    const line = nextLine();
    beat();
    if (line === undefined && prompt !== "") process.stdout.write("\n");
    return line;
  });
}

function nextLine(): string | undefined {
  const parts = [spare];
  let last = spare;
  while (!last.includes(LINE_FEED)) {
    last = readChunk();
    if (last.length === 0) break;
    parts.push(last);
  }
  const bytes = parts.length === 1 ? spare : Buffer.concat(parts);
  if (bytes.length === 0) return undefined;
  const end = bytes.includes(LINE_FEED) ? bytes.indexOf(LINE_FEED) : bytes.length;
  spare = bytes.subarray(end + 1);
  return bytes.toString("utf8", 0, end).replace(/^\ufeff|\r$/g, "");
}

function readChunk(): Buffer {
  if (process.platform === "win32" && isatty(STDIN)) return readWindowsConsole();
  const chunk = Buffer.alloc(16_384);
  for (;;) {
    try {
      return chunk.subarray(0, fs.readSync(STDIN, chunk));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // These are how Windows ends a pipe, and how a terminal that was closed answers.
      if (code === "EOF" || code === "EIO") return Buffer.alloc(0);
      // Once anything has touched process.stdin, a read with nothing to give fails instead of waiting.
      if (code !== "EAGAIN" && code !== "EINTR") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
}
