// Holds a conversation with a program whose wording is its own.
import stripAnsi from "strip-ansi";
import { currentCheck } from "./current.js";
import { outcomeOf, show } from "./failure.js";
import type { Program } from "./program-types.js";
import { offersAnotherGo, smallTalkFor } from "./small-talk.js";
import { inRuns } from "./wording.js";

export { readResult, type Reading, type Result } from "./outcome-wording.js";

/** A program that asks more than this many things in a row is not making small talk. */
const MOST_SMALL_TALK = 3;

export interface Exchange {
  typed: string;
  /** All that the program then showed, without colours, up to the next line of the script. Its next prompt is in it. */
  reply: string;
}

export interface Conversation {
  /** What the program showed before the first line of the script. */
  opening: string;
  /** One for each line that the program read. There are fewer than the script has if it stopped early. */
  exchanges: Exchange[];
  /** The crash or runaway that cut it short. Throw it, unless it is another check's business. */
  failure?: Error;
}

/**
 * Runs the program, and types each line of the script when it asks. On the way it gives a name, presses Enter and
 * says yes where the program wants that. An offer to play again ends the conversation.
 *
 * `afterwards` is typed if the program asks for anything more, to find out whether it has really finished. A failure
 * after this has a `Typed` row, with the lines that the program did read.
 */
export function converse<Code>(program: Program<Code>, script: readonly string[], afterwards?: string): Conversation {
  const opening: Exchange = { typed: "", reply: "" };
  const exchanges: Exchange[] = [];
  const lines: string[] = [];
  let eventsHeard = 0;
  let smallTalk = 0;

  function listen(): string {
    const events = program.events.slice(eventsHeard);
    eventsHeard += events.length;
    const shown = stripAnsi(events.map(({ kind, text }) => (kind === "typed" ? "\n" : text)).join(""));
    (exchanges.at(-1) ?? opening).reply += shown;
    return shown;
  }

  function answer(): string | undefined {
    const shown = listen();
    const isScriptOver = exchanges.length >= script.length;
    if (exchanges.length > 0 && offersAnotherGo(shown, { isExpected: isScriptOver })) return undefined;

    const aside = isScriptOver || smallTalk >= MOST_SMALL_TALK ? undefined : smallTalkFor(shown);
    smallTalk = aside === undefined ? 0 : smallTalk + 1;
    if (aside !== undefined) return aside;

    const typed = exchanges.length === script.length ? afterwards : script[exchanges.length];
    if (typed !== undefined) exchanges.push({ typed, reply: "" });
    explainTyped();
    return typed;
  }

  function explainTyped(): void {
    for (const { typed } of exchanges.slice(lines.length)) lines.push(/^\w+$/.test(typed) ? typed : show(typed));
    const { Typed: _planned, ...rows } = currentCheck().rows;
    currentCheck().rows = lines.length === 0 ? rows : { ...rows, Typed: inRuns(lines) };
  }

  explainTyped();
  program.onInput(answer);
  const outcome = outcomeOf(() => program.run());
  listen();
  return { opening: opening.reply, exchanges, failure: outcome.passed ? undefined : outcome.error };
}
