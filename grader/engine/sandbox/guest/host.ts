// The guest's one door to the outside: questions that the host chooses to answer.
import type { Answer, Wire } from "../protocol.js";
import { bare, decode, encode, encodeCopy, tagged } from "./codec.js";
import { NativeError, parse, stringify } from "./primordials.js";

declare const __answer: (question: string) => string;
const answer = __answer;

/** Asks the host a question about copies of `args`. */
export function ask(question: string, ...args: unknown[]): unknown {
  return send(question, encodeCopy(args, false));
}

/** Tells the host of a call that it is watching. */
export function reportCall(name: string, args: unknown[], result: unknown): void {
  send("called", encodeCopy([name, args, result], true));
}

export function fromHost(wire: Wire): unknown {
  return decode(wire, callbackFor);
}

function callbackFor(id: number): unknown {
  return function (this: unknown, ...args: unknown[]): unknown {
    const list = bare<Wire[]>([id, encode(this)]);
    for (let index = 0; index < args.length; index++) list[index + 2] = encode(args[index]);
    return send("callback", tagged(["array", list]));
  };
}

function send(question: string, args: Wire): unknown {
  const text = answer(stringify(bare([question, args])));
  const reply: Partial<Record<"value" | "error" | "stop", Wire>> & Answer = parse(text);
  if (reply.stop === true) throw new NativeError("The program was stopped.");
  if (typeof reply.error === "string") throw new NativeError(reply.error);
  return fromHost(reply.value as Wire);
}
