// Bad input: first for parseMove alone, then typed into a match.
import { converse, explain, fail, plainLines, rule, show, voidCheck, type Conversation } from "rollcall/testing";
import { loadWithSteadyComputer } from "./match.js";
import { isMove, loadGame, parsesEveryMove, spellings, standInsOf, textFor, type Outcome } from "./program.js";
import { gameOrRoundNumbersIn, readReport, screenOf } from "./screen.js";

const EXACTLY = "Compare the whole text with ===, and return undefined for everything else.";

export const HINTS = {
  word: EXACTLY,
  number: "Only 1, 2 and 3 can be moves. Check both ends of the range.",
  empty: `An empty line is not a move. ${EXACTLY}`,
  sentence: `Text that only includes a move is not a move. ${EXACTLY}`,
  inherited: "Every object has a constructor and a toString. Test with Object.hasOwn(table, text) first, or use a Map.",
};

/** Three games and a tie, so that there is a prompt of every kind, and one game too many or too few shows. */
const PATH: Outcome[] = ["win", "tie", "lose", "win"];

const ASK_IN_A_LOOP = "Ask in a loop, until parseMove gives a move. Only then play the game and count it.";

export function expectRefused(texts: string[], hint: string): void {
  const game = loadGame();
  if (!spellings().some(({ hasAnyMove }) => hasAnyMove)) {
    explain({ Tried: 'parseMove("rock") and parseMove("1")', Expected: "a move from one of them" });
    const got = ["rock", "1"].map((text) => show(game.code.parseMove(text)));
    fail({ Got: got.join(" and "), hint: "Refusing bad input counts once parseMove accepts good input." });
  }
  for (const text of texts) {
    explain({ Tried: `parseMove(${show(text)})`, Expected: "undefined" });
    const got: unknown = game.code.parseMove(text);
    if (got) fail({ Got: show(got), hint });
    if (got !== undefined)
      fail({ Got: show(got), hint: "For text that is not a move, return undefined itself.", severity: "minor" });
  }
}

export function expectNumbersRefused(texts: string[]): void {
  const { moves, isComplete } = spellings().at(-1)!;
  const isOffByOne = !isComplete && new Set(moves.filter(isMove)).size === 2 && !isMove(moves[2]);
  if (isOffByOne) voidCheck("This is checked once parseMove gives the right moves for 1, 2 and 3.");
  expectRefused(texts, HINTS.number);
}

/** Plays the same match twice: without bad input, and with `badBefore[n]` typed before the move numbered n. */
function playWithAndWithout(badBefore: string[][]) {
  const { game, computer, moveFor } = loadWithSteadyComputer(0);
  const moves = PATH.map(moveFor).map(textFor);
  explain({ Tried: "a match" });
  // Whatever is wrong with this match is charged to `plays`, and is no concern here.
  const clean = converse(game, moves);
  if (clean.exchanges.length === 0) {
    // Only a crash is shared with `plays`. A main that is not written, or never asks, costs bad input nothing.
    rule(clean.failure && !clean.failure.message.includes("not written yet") ? "game" : "playable");
    if (clean.failure) throw clean.failure;
    fail({ Got: "the program ended without asking for a move", hint: "Ask for each move with readLine.", at: "main" });
  }

  const lines = moves.flatMap((move, index) => [...(badBefore[index] ?? []), move]);
  // For each line, which move of the clean match it is. Undefined for bad input.
  const moveIndexes = moves.flatMap((_move, index) => [...(badBefore[index] ?? []).map(() => undefined), index]);
  const second = loadWithSteadyComputer(0).game;
  // What parseMove lets through has its own checks.
  if (parsesEveryMove()) standInsOf(second).refuse(badBefore.flat());
  explain({ Tried: `a match in which the computer always picks ${computer}` });
  return { clean, noisy: converse(second, lines), moveIndexes };
}

export function expectNoGameUsedUp(badBefore: string[][]): void {
  const { clean, noisy, moveIndexes } = playWithAndWithout(badBefore);
  const lastNeeded = moveIndexes.indexOf(clean.exchanges.length - 1);
  let moved: { index: number; number: string; expectedNumber: string } | undefined;

  for (const [index, moveIndex] of moveIndexes.slice(0, lastNeeded + 1).entries()) {
    const failWith = (Expected: string, Got: string, hint = ASK_IN_A_LOOP): never =>
      fail({ Expected, Got, Screen: screenOf(noisy, index), hint, at: "main" });
    if (index >= noisy.exchanges.length) {
      if (noisy.failure) throw noisy.failure;
      failWith("the match goes on as it would without the bad input", "it ended too soon");
    }
    const { typed, reply } = noisy.exchanges[index];
    if (moveIndex === undefined) {
      if (!showsGame(reply, clean)) continue;
      const Expected = `${show(typed)} gets a message and a new prompt`;
      if (readReport(reply).outcome) failWith(Expected, "a game was played with it");
      const hint = "After the message, go straight back to the prompt. The computer plays only against a real move.";
      return failWith(Expected, "the computer made a move all the same", hint);
    }
    if (noisy.failure && !clean.failure && index === noisy.exchanges.length - 1) throw noisy.failure;
    const cleanReply = clean.exchanges[moveIndex].reply;
    const [expected, got] = [readReport(cleanReply), readReport(reply)];
    if (expected.wasPlayed && !got.wasPlayed) failWith(`a game is played with ${show(typed)}`, "none was");
    const [due, given] = [expected, got].map(({ outcome, earlyOutcome }) => (outcome ?? earlyOutcome)?.result);
    if (expected.computer === got.computer && due !== given)
      failWith(`${show(typed)} has the outcome that it has without the bad input`, "it had another");
    const [number, expectedNumber] = [gameOrRoundNumbersIn(reply).at(-1), gameOrRoundNumbersIn(cleanReply).at(-1)];
    if (number && expectedNumber && number !== expectedNumber) moved ??= { index, number, expectedNumber };
  }
  if (!moved) return;
  rule("game-number");
  fail({
    Expected: `the game number ${moved.expectedNumber}, as without the bad input`,
    Got: `the game number ${moved.number}`,
    Screen: screenOf(noisy, moved.index),
    hint: ASK_IN_A_LOOP,
    at: "main",
  });
}

/** The same prompt again is no message. A greeting may end like a message, so one prompt that has its own will do. */
export function expectMessageFor(bad: string): void {
  const { clean, noisy, moveIndexes } = playWithAndWithout(PATH.map(() => [bad]));
  const { opening, exchanges } = noisy;
  if (noisy.failure && moveIndexes[exchanges.length - 1] === undefined) throw noisy.failure;
  const hasMessage = exchanges.some(({ reply }, index) => {
    if (moveIndexes[index] !== undefined) return false;
    // A game that is played all the same is for another check, but none of its lines is a message.
    const gameLines = showsGame(reply, clean) ? clean.exchanges.map((exchange) => exchange.reply) : [];
    const before = wordsOf([exchanges[index - 1]?.reply ?? opening, ...gameLines].join("\n"));
    return wordsOf(reply).some((line) => !before.some((earlier) => earlier.endsWith(line)));
  });
  if (hasMessage) return;
  fail({
    Expected: `after ${show(bad)}, a message that it is not a move, and a new prompt`,
    Got: screenOf(noisy, 0),
    hint: "When parseMove gives undefined, print a message, so that the player knows why they are asked again.",
    at: "main",
  });
}

/** A message may explain the rules, so it is taken for a game only if it is worded as this program words its games. */
function showsGame(reply: string, clean: Conversation): boolean {
  const { computer, isWordedAsSpecSays } = readReport(reply);
  return computer !== undefined && (isWordedAsSpecSays || !readReport(clean.exchanges[0].reply).isWordedAsSpecSays);
}

/** Without numbers, since a prompt is the same prompt whatever game it counts. */
function wordsOf(text: string): string[] {
  return plainLines(text.replace(/\d+/g, "#"));
}
