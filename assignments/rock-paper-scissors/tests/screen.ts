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
  /** An outcome that stands before the computer's move, where it does not count. */
  earlyOutcome?: Reading;
  wasPlayed: boolean;
}

export function readReport(reply: string, player?: Move): Report {
  const exact = AS_THE_SPEC_SAYS.exec(reply);
  const found = exact ?? IN_OTHER_WORDS.exec(reply);
  const computer = found?.[1].toLowerCase() as Move | undefined;
  const rest = found ? reply.slice(found.index + found[0].length) : reply;
  const outcome = readResult(rest, player && computer && { player: [player], computer: [computer] });
  const earlyOutcome = found ? readResult(reply.slice(0, found.index)) : undefined;
  const wasPlayed = (computer ?? outcome) !== undefined;
  return { computer, isWordedAsSpecSays: exact !== null, outcome, earlyOutcome, wasPlayed };
}

export function countGames(reply: string): number {
  return reply.match(new RegExp(AS_THE_SPEC_SAYS, "giu"))?.length ?? 0;
}

export function picksIn(exchanges: Exchange[]): Move[] {
  return exchanges.flatMap(({ reply }) => readReport(reply).computer ?? []);
}

const NUMBER = String.raw`(\d+|one|two|three|four|five|i{1,3}(?=\W*$))`;
const ORDINAL = String.raw`(\d+(?:st|nd|rd|th)|first|second|third|fourth|fifth)`;
const numbered = (noun: string): RegExp =>
  new RegExp(
    String.raw`(?<!tied? |drawn? )\b${noun} *(?:no\.?|nr\.?|number)? *[#:([-]? *${NUMBER}\b(?! (?:tie|draw|more))|\b${ORDINAL} ${noun}\b`,
    "gim",
  );
const GAME_NUMBERINGS = [/\bgame\W{0,3}(\d+) ?(?:of|out of|\/) ?3\b/gi, numbered("game"), /\b(\d+) ?(?:of|\/) ?3\b/g];
const ROUND_NUMBERING = numbered("round");

function numbersIn(text: string, numberings: RegExp[]): string[] {
  const found = numberings.map((form) => [...text.matchAll(form)]).find(({ length }) => length > 0) ?? [];
  return found.map(([, number, ordinal]) => number ?? ordinal);
}

/** The numbers in "Game 2 of 3", "Game two", "2nd game", "Round 2/3" and the like. */
export function gameNumbersIn(text: string): string[] {
  return numbersIn(text, GAME_NUMBERINGS);
}

/** Also those in "Round 2". A round may be a game or a throw of the hands, but bad input is neither. */
export function gameOrRoundNumbersIn(text: string): string[] {
  return numbersIn(text, [...GAME_NUMBERINGS, ROUND_NUMBERING]);
}

/** Numbers that may or may not count the games: a round's, and any in a prompt that does not speak of ties. */
export function unclearNumbersIn(reply: string): string[] {
  const prompt = reply.trimEnd().split("\n").at(-1)!;
  return [
    ...numbersIn(reply, [ROUND_NUMBERING]),
    ...(/\b(tie|draw)/i.test(prompt) ? [] : (prompt.match(/\d+/g) ?? [])),
  ];
}

/** The conversation, up to the reply to one line. A long one is shown by its last lines. */
export function screenOf({ opening, exchanges }: Conversation, upTo = exchanges.length - 1): string {
  const shown = exchanges.slice(0, upTo + 1).map(({ typed, reply }) => typed + reply);
  const lines = (opening + shown.join("")).split("\n").filter((line) => line.trim() !== "");
  return printed((lines.length > 14 ? ["…", ...lines.slice(-13)] : lines).join("\n"));
}
