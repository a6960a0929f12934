// The guest's one door to the outside: questions that the host chooses to answer.
import { NO_ANSWER, type Answer, type Question, type Wire } from "../protocol.js";
import { bare, decode, encode, encodeCopy } from "./codec.js";
import { NativeError, parse, stringify } from "./primordials.js";

declare const __answer: (question: string) => string;
const answer = __answer;

/** Asks the host a question about copies of `args`. */
export function ask(question: string, ...args: unknown[]): unknown {
  return askAboutAll([question], args);
}

/** The same, for a question that takes any number of values after those that it starts with. */
export function askAboutAll(start: Question, args: unknown[], withGetters = false): unknown {
  const question = bare(start);
  for (let index = 0; index < args.length; index++) {
    const value = args[index];
    question[question.length] = typeof value === "string" ? value : encodeCopy(value, withGetters);
  }
  return send(question);
}

/** Tells the host of a call that it is watching. */
export function reportCall(name: string, args: unknown[], result: unknown): void {
  askAboutAll(["called", name], [args, result], true);
}

export function fromHost(wire: Wire): unknown {
  return decode(wire, callbackFor);
}

function callbackFor(id: number): unknown {
  return function (this: unknown, ...args: unknown[]): unknown {
    const question = bare<Question>(["callback", id, encode(this)]);
    for (let index = 0; index < args.length; index++) question[index + 3] = encode(args[index]);
    return send(question);
  };
}

function send(question: Question): unknown {
  const text = answer(stringify(question));
  if (text === NO_ANSWER) return undefined;
  const reply: Partial<Record<"value" | "error" | "stop", Wire>> & Answer = parse(text);
  if (reply.stop === true) throw new NativeError("The program was stopped.");
  if (typeof reply.error === "string") throw new NativeError(reply.error);
  return fromHost(reply.value as Wire);
}
