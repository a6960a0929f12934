// Plays a match through main. Students pick the computer's move before the prompt or after it, once or with spare
// calls, so no list of picks would suit them all. The computer keeps to one move, and the player's moves steer.
import { converse, once, readResult, type Conversation, type Exchange, type Reading } from "rollcall/testing";
import { drawsForMoves, forms, loadGame, mendJudge, MOVES, scriptComputer, textFor } from "./game-program.js";
import type { Game, Move } from "./game-program.js";

const AS_THE_SPEC_SAYS = /computer ?['’‘`´]s +move *:\P{L}{0,12}(rock|paper|scissors)/iu;
/** Enough to follow a match in which only this line is wrong. */
const IN_OTHER_WORDS =
  /\b(?:computer|cpu|i)\W?s? (?:move|cho[os]+e|choice|pick|play|threw|throw)[^\n]{0,20}?(rock|paper|scissors)\b(?!,? (?:or )?(?:rock|paper|scissors))/i;
const STEADY_DRAWS: number[] = new Array(400).fill(0.4);
/** A computer that is not under control matches the player this often in a row once in three billion times. */
const TIES_TO_BE_SURE = 20;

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

/** A program whose main can be judged alone: a wrong judge or parseMove has a working one in its place. */
export function loadForMatch(seed?: number): Game {
  const game = loadGame(seed);
  mendJudge(game);
  if (!forms().some(({ isComplete }) => isComplete)) {
    game.swap("parseMove", (text) => MOVES.find((move) => textFor(move).toLowerCase() === String(text).toLowerCase()));
  }
  return game;
}

/** If the match gets its picks from somewhere other than randomMove, the move that steady draws lead to. */
const ownPick = once((): Move | undefined => {
  const [move] = scriptableMoves();
  const scripted = loadForMatch();
  scriptComputer(scripted, [move]);
  const { exchanges } = converse(scripted, new Array(TIES_TO_BE_SURE).fill(textFor(move)));
  if (picksIn(exchanges).every((pick) => pick === move)) return undefined;

  const steady = loadForMatch();
  steady.queueDraws(STEADY_DRAWS);
  return picksIn(converse(steady, [textFor(move)]).exchanges)[0];
});

/** A computer that always picks the same move. Another `variant` gives another move, where that can be arranged. */
export function steadyComputer(variant: number): { game: Game; computer: Move } {
  const own = ownPick();
  const computer = own ?? scriptableMoves()[variant % scriptableMoves().length];
  const game = loadForMatch();
  if (own) game.queueDraws(STEADY_DRAWS);
  else scriptComputer(game, [computer]);
  return { game, computer };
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
  if (lines.length === 0) return "nothing was printed";
  return (lines.length > 14 ? ["…", ...lines.slice(-13)] : lines).join("\n");
}

function scriptableMoves(): Move[] {
  const reachable = MOVES.filter((move) => drawsForMoves().some(([learned]) => learned === move));
  return reachable.length > 0 ? reachable : MOVES;
}
