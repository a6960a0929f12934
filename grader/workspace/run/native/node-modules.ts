// node:fs and node:readline, made to behave in Node as they do when the program is graded.
import path from "node:path";
import readline from "node:readline";
import { Readable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { isatty } from "node:tty";
import { askForLine } from "../../../../starter/kit/read-line.js";
import { lookUp } from "../../../engine/sandbox/node/provided-files.js";
import { readOnlyFs } from "../../../engine/sandbox/node/read-only-fs.js";
import type { Playable } from "../../../engine/sandbox/playable.js";

type Options = readline.ReadLineOptions;

/** By their names, without `node:`. */
export function nodeModulesFor({ program, folder = "" }: Playable): Record<string, object> {
  const homes = [path.resolve(folder, program.modules[0].path, ".."), process.cwd()];
  const fs = readOnlyFs({
    lookUp: (file) => lookUp(program.files ?? {}, homes, file),
    readLine: () => askForLine(""),
    readInput,
    write: (descriptor, text) => (descriptor === 1 ? process.stdout : process.stderr).write(text),
    bytesOf: (text) => Buffer.from(text),
    streamOf: (text) =>
      text === undefined ? process.stdin : Readable.from([Buffer.from(text)], { objectMode: false }),
    later: setImmediate,
  });
  const promises = lineByLine(readline.promises);
  return {
    fs,
    "fs/promises": fs.promises,
    readline: { ...lineByLine(readline), promises },
    "readline/promises": promises,
  };
}

function readInput(): string {
  if (isatty(0))
    console.error(
      "The program reads all of its input. Type it, and then press Ctrl-D on a line of its own (Ctrl-Z and Enter on Windows).",
    );
  let text = "";
  for (let line; (line = askForLine("")) !== undefined;) text += `${line}\n`;
  return text;
}

/** From a pipe, Node gives all lines at once, and those that come before their question are lost. */
function lineByLine(module: { createInterface(options: Options): readline.Interface }): object {
  function createInterface(first: Options, output?: Options["output"]): readline.Interface {
    const options = first instanceof Readable ? { input: first, output } : first;
    if (options.input !== process.stdin || isatty(0)) return module.createInterface(options);
    const input = new Readable({ read: () => {} });
    const made = module.createInterface({ ...options, input, terminal: false });
    let isOpen = true;
    made.once("close", () => (isOpen = false));
    void (async () => {
      for (await nextTurn(); isOpen; await nextTurn()) {
        const line = askForLine("");
        input.push(line === undefined ? null : `${line}\n`);
        if (line === undefined) return;
      }
    })();
    return made;
  }
  return { ...module, createInterface };
}
