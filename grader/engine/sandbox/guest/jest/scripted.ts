// `rollcall/scripted`, as a student's own tests meet it in the sandbox.
import { endScripts, linesOf, scriptDice, scriptInput, scriptRandom } from "../../../../../starter/scripted/scripts.js";
import { readLine as readTypedLine } from "../../../../../starter/scripted/typed-lines.js";
import { ask } from "../host.js";
import { kit } from "../kit.js";
import { guestConsole, guestProcess } from "../process.js";
import { declarations } from "./declare.js";

const scripted = { __esModule: true, scriptDice, scriptInput, scriptRandom, printedBy, outputFor };
const readHostsLine = kit.readLine as typeof readTypedLine;
let isStarted = false;

// A mock of the kit may copy this function before the scripts are imported.
kit.readLine = (prompt?: string): string => (isStarted ? readTypedLine : readHostsLine)(prompt);

export function startScripts(): object {
  if (!isStarted) declarations.afterEach(endScripts);
  isStarted = true;
  return scripted;
}

function printedBy(action: () => void): string[] {
  const stdout = guestProcess.stdout as { write: unknown };
  const [realLog, realWrite] = [guestConsole.log, stdout.write];
  let printed = "";
  guestConsole.log = (...values: unknown[]) => void (printed += ask("format", values));
  stdout.write = (text: unknown): boolean => {
    printed += text;
    return true;
  };
  try {
    action();
  } finally {
    [guestConsole.log, stdout.write] = [realLog, realWrite];
  }
  return linesOf(printed);
}

function outputFor(): never {
  throw new Error("outputFor works only with npm test. Here, call a function, with scriptInput and printedBy.");
}
