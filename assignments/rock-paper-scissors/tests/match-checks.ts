// Whole matches, played through main with nothing but good input.
import { chooser, converse, explain, fail, weigh, type Conversation } from "rollcall/testing";
import { moveFor, MOVES, outcomeFor, scriptComputer, textFor, type Move, type Outcome } from "./game-program.js";
import { gameNumbersIn, loadForMatch, picksIn, readReport, screenOf, steadyComputer, type Report } from "./match.js";

const WORDS = { win: "win, wins, won, winner", lose: "lose, lost, loser", tie: "tie, draw" };
const MEANING = { win: "the player won", lose: "the player lost", tie: "it was a tie" };
const NOUN = { win: "win", lose: "loss", tie: "tie" };
const TIE_HINT = "A tie is not a game. It changes neither the score nor the count of games.";

interface Match {
  conversation: Conversation;
  computer: Move;
  moves: Move[];
  /** One for each move that the program read, and one more if it read the move that was offered after the end. */
  reports: Report[];
}

/** Plays the moves that give these outcomes, and then offers one move too many. */
function playMatch(path: Outcome[], variant: number): Match {
  const { game, computer } = steadyComputer(variant);
  const moves = path.map((outcome) => moveFor(outcome, computer));
  const typed = moves.map(textFor);
  explain({ Tried: `a match in which the computer always picks ${computer}`, Typed: inRuns(typed) });
  const conversation = converse(game, typed, typed.at(-1));
  if (conversation.failure) throw conversation.failure;
  if (conversation.exchanges.length === 0) {
    const hint = "main must ask for each move with readLine, and play until one side has won twice.";
    fail({ Got: "the program ended without asking for a move", Screen: screenOf(conversation), hint, at: "main" });
  }
  const reports = conversation.exchanges.map(({ reply }, index) => readReport(reply, moves[index]));
  return { conversation, computer, moves, reports };
}

export function checkAnnouncesMove(path: Outcome[], variant: number): void {
  const { conversation, computer, reports } = playMatch(path, variant);
  for (const [index, report] of gamesOf(reports, path).entries()) {
    if (report.isWordedAsSpecSays && report.computer === computer) continue;
    const hint = report.isWordedAsSpecSays
      ? "Print the very move that the game was judged with."
      : "Every game, ties too, must print Computer's move: and then the move. Copy those words, apostrophe and colon.";
    fail({ Expected: `Computer's move: ${computer}`, Got: screenOf(conversation, index), hint, at: "main" });
  }
}

export function checkStatesOutcomes(path: Outcome[], variant: number): void {
  const { conversation, reports } = playMatch(path, variant);
  gamesOf(reports, path).forEach((report, index) => expectOutcome(report, path[index], conversation, index));
}

/** The reports of the games that the program played. Stopping too soon or too late is for checkStopsInTime. */
function gamesOf(reports: Report[], path: Outcome[]): Report[] {
  const last = reports.slice(0, path.length).findLastIndex(({ wasPlayed }) => wasPlayed);
  return reports.slice(0, Math.max(last, 0) + 1);
}

function expectOutcome({ outcome }: Report, expected: Outcome, conversation: Conversation, index: number): void {
  if (outcome?.result === expected) return;
  const hint = outcome
    ? "Check which message goes with which outcome. The first outcome word after the move counts, and a sentence about the computer is read the other way round."
    : `After the computer's move, print the outcome with one of these words: ${WORDS[expected]}.`;
  fail({
    Expected: `after the computer's move, a line that says ${MEANING[expected]}`,
    Got: outcome ? `"${outcome.line}", which says ${MEANING[outcome.result]}` : "no word that gives an outcome",
    Screen: screenOf(conversation, index),
    hint,
    at: "main",
  });
}

export function checkStopsInTime(path: Outcome[], variant: number): void {
  const { conversation, reports } = playMatch(path, variant);
  const Expected = `the match ends after ${described(path)}`;
  const played = reports.slice(0, path.length).findLastIndex(({ wasPlayed }) => wasPlayed) + 1;
  const failWith = (Got: string, hint: string): never =>
    fail({ Expected, Got, Screen: screenOf(conversation), hint, at: "main" });

  if (played === 0) failWith("no game was shown", "For each move, print the computer's move and then the outcome.");
  if (played < path.length) {
    const sofar = path.slice(0, played);
    const hint = "Go on until the player has two wins or two losses.";
    failWith(`it ended after ${described(sofar)}`, sofar.includes("tie") ? `${hint} ${TIE_HINT}` : hint);
  }
  // A farewell may hold an outcome word, so a program that shows the computer's moves is judged by those alone.
  const extra = reports.at(path.length);
  if (reports[0].computer ? extra?.computer : extra?.wasPlayed) {
    failWith(
      "it went on to another game",
      `Stop as soon as the player has a second ${NOUN[path.at(-1)!]}. To go on, wins AND losses must both be below 2: that is &&, not ||.`,
    );
  }
}

export function checkTiesKeepTheNumber(ties: number): void {
  const path: Outcome[] = [...new Array(ties).fill("tie"), "win", "win"];
  checkStopsInTime(path, ties);
  const { conversation } = playMatch(path, ties);
  const numbers = conversation.exchanges.slice(0, ties).map(({ reply }) => gameNumbersIn(reply).join());
  const moved = numbers.findIndex((number) => number !== "" && numbers[0] !== "" && number !== numbers[0]);
  if (moved < 0) return;
  fail({
    Expected: "the same game number after each tie",
    Got: screenOf(conversation, moved),
    hint: TIE_HINT,
    at: "main",
  });
}

/** With a computer that varies, whatever it is said to have picked must be what the game was judged with. */
export function checkVariedMatches(): void {
  // No other check sees this fault, and it spoils most games.
  weigh(3);
  const choose = chooser("varied matches");
  const randomMoves = (length: number): Move[] => Array.from({ length }, () => choose.pick(MOVES));
  let hasVaried = false;
  let conversation: Conversation;
  let match = 0;
  do {
    const game = loadForMatch(match);
    scriptComputer(game, randomMoves(41));
    const moves = randomMoves(8);
    explain({ Tried: "a match against a computer that picks at random" });
    conversation = converse(game, moves.map(textFor));
    if (conversation.failure) throw conversation.failure;
    expectOutcomesToFit(conversation, moves);
    hasVaried ||= new Set(picksIn(conversation.exchanges)).size > 1;
  } while (++match < (hasVaried ? 5 : 20));

  if (hasVaried) return;
  const hasPicks = picksIn(conversation.exchanges).length > 1;
  fail({
    Expected: "the computer's move changes from game to game",
    Got: `in ${match} matches, it never did. This is the last one:\n${screenOf(conversation)}`,
    hint: hasPicks
      ? "The computer needs a fresh move for each game."
      : "Play several games, and print Computer's move: in each.",
    at: "main",
  });
}

function expectOutcomesToFit(conversation: Conversation, moves: Move[]): void {
  conversation.exchanges.forEach(({ reply }, index) => {
    const { computer, outcome } = readReport(reply, moves[index]);
    if (!computer || !outcome || outcome.result === outcomeFor(moves[index], computer)) return;
    // If the wording is at fault, it is so with a steady computer too, and that check has the better hint.
    checkStatesOutcomes(["lose", "tie", "win", "lose"], 0);
    fail({
      Expected: `${moves[index]} against ${computer}: ${MEANING[outcomeFor(moves[index], computer)]}`,
      Got: `"${outcome.line}", which says ${MEANING[outcome.result]}`,
      Screen: screenOf(conversation, index),
      hint: "Print the very move that the game was judged with. If randomMove is called twice, it can give two moves.",
      at: "main",
    });
  });
}

export function described(path: Outcome[]): string {
  return inRuns(path.map((outcome) => NOUN[outcome]));
}

/** "tie (12 times), win, win" */
function inRuns(items: string[]): string {
  const runs: string[][] = [];
  for (const item of items) {
    if (runs.at(-1)?.[0] === item) runs.at(-1)!.push(item);
    else runs.push([item]);
  }
  return runs.map((run) => (run.length > 3 ? `${run[0]} (${run.length} times)` : run.join(", "))).join(", ");
}
