// Reads what the program shows of a game.
import { printed, readResult, type Conversation, type Exchange, type Reading } from "rollcall/testing";
import type { Move } from "./program.js";

const AS_THE_SPEC_SAYS = /computer ?['’‘`´]s +move *:\P{L}{0,12}(rock|paper|scissors)/iu;
/** Enough to follow a match in which only this line is wrong. */
const IN_OTHER_WORDS =
  /\b(?:computer|cpu|i)\W?s? (?:move|cho[os]+e|choice|pick|play|threw|throw)[^\n]{0,20}?(rock|paper|scissors)\b(?!,? (?:or )?(?:rock|paper|scissors))/i;

/** What the program showed in answer to one move. */
export interface Report {
  computer?: Move;
  isWordedAsSpecSays: boolean;
  outcome?: Reading;
  wasPlayed: boolean;
}

export function readReport(reply: string, player?: Move): Report {
  const exact = AS_THE_SPEC_SAYS.exec(reply);
  const found = exact ?? IN_OTHER_WORDS.exec(reply);
  const computer = found?.[1].toLowerCase() as Move | undefined;
  const rest = found ? reply.slice(found.index + found[0].length) : reply;
  const outcome = readResult(rest, player && computer && { player: [player], computer: [computer] });
  return { computer, isWordedAsSpecSays: exact !== null, outcome, wasPlayed: (computer ?? outcome) !== undefined };
}

export function picksIn(exchanges: Exchange[]): Move[] {
  return exchanges.flatMap(({ reply }) => readReport(reply).computer ?? []);
}

/** The numbers in "Game 2 of 3" and the like. */
export function gameNumbersIn(text: string): string[] {
  return [...text.matchAll(/\bgame\W{0,3}(\d+) ?(?:of|out of|\/) ?3\b/gi)].map((found) => found[1]);
}

/** The conversation, up to the reply to one line. A long one is shown by its last lines. */
export function screenOf({ opening, exchanges }: Conversation, upTo = exchanges.length - 1): string {
  const shown = exchanges.slice(0, upTo + 1).map(({ typed, reply }) => typed + reply);
  const lines = (opening + shown.join("")).split("\n").filter((line) => line.trim() !== "");
  return printed((lines.length > 14 ? ["…", ...lines.slice(-13)] : lines).join("\n"));
}
