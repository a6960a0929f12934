// Whole matches, played through main. Students pick the computer's move before the prompt or after it, once or with
// spare calls, so no list of picks would suit them all. The computer keeps to one move, and the player's moves steer.
import { chooser, converse, dependsOn, explain, fail, firstHint, flag } from "rollcall/testing";
import { inRuns, once, rule, type Conversation, type Failure, type Reading } from "rollcall/testing";
import { isPlayRight } from "./functions.js";
import { drawsForMoves, GAMES, loadWithWorkingJudge, MOVES, parsesEveryMove, steerComputer } from "./program.js";
import { outcomeFor, textFor, type Game, type Move, type Outcome } from "./program.js";
import { countGames, picksIn, readReport, screenOf, type Report } from "./screen.js";

const MEANING = { win: "the player won", lose: "the player lost", tie: "it was a tie" };
export const TIE_RULE = "A tie is not a game. It changes neither the score nor the count of games.";
const WORDS = { win: "win, wins, won, winner", lose: "lose, lost, loser", tie: "tie, draw" };
const NOUN = { win: "win", lose: "loss", tie: "tie" };

export function expectMovesShown(path: Outcome[], variant: number): void {
  const { games, computer, conversation } = playMatch(path, variant);
  for (const [index, game] of games.entries()) {
    if (game.isWordedAsSpecSays && game.computer === computer) continue;
    const hint = game.isWordedAsSpecSays
      ? "Print the very move that the game was judged with."
      : "Every game, ties too, must print Computer's move: and then the move. Copy those words, apostrophe and colon.";
    const isReworded = !game.isWordedAsSpecSays && conversation.exchanges[index].reply.toLowerCase().includes(computer);
    const severity = isReworded ? "minor" : undefined;
    fail({ Expected: `Computer's move: ${computer}`, Got: screenOf(conversation, index), hint, severity, at: "main" });
  }
}

export function expectOutcomesShown(path: Outcome[], variant: number): void {
  const { games, conversation } = playMatch(path, variant);
  const isMisread = ({ outcome }: Report, index: number): boolean => {
    const isSaidOfBoth = games.some((other, at) => other.outcome?.line === outcome?.line && path[at] !== path[index]);
    return isSaidOfBoth ? outcome?.result !== path[index] : !canMean(outcome, path[index]);
  };
  const wrong = games.flatMap((game, index) => (isMisread(game, index) ? [{ ...game, index, due: path[index] }] : []));
  if (wrong.length === 0) return;

  const [{ outcome, earlyOutcome, index, due }] = wrong;
  const failWith = (Got: string, hint: string, severity: Failure["severity"]): never => {
    const Expected = `after the computer's move, a line that says ${MEANING[due]}`;
    return fail({ Expected, Got, Screen: screenOf(conversation, index), hint, severity, at: "main" });
  };
  if (earlyOutcome?.result === due) {
    const hint = "The two are the wrong way round. Print the computer's move first, and then the outcome.";
    failWith(`"${earlyOutcome.line}" comes before the computer's move`, hint, "minor");
  }
  if (!outcome) {
    const hint = `After the computer's move, print the outcome with one of these words: ${WORDS[due]}.`;
    const isOnlyOne = wrong.every((game) => game.due === due);
    return failWith("no word that gives an outcome", hint, isOnlyOne ? "minor" : undefined);
  }
  const hint =
    "Check which message goes with which outcome. The first outcome word after the move counts, and a sentence about the computer is read the other way round.";
  const isMostly = wrong.some((game) => game.outcome && game.due !== due);
  failWith(`"${outcome.line}", which says ${MEANING[outcome.result]}`, hint, isMostly ? "central" : undefined);
}

/** "HAL wins" may mean a win or a loss. The student gets the benefit, and staff are told. */
function canMean(reading: Reading | undefined, outcome: Outcome): boolean {
  if (reading?.result === outcome) return true;
  if (!reading?.isGuess || outcome === "tie") return false;
  flag("It names the winner of a game in words that could mean either side. They were taken to be true.");
  return true;
}

export function expectEndsAfter(path: Outcome[], variant: number): void {
  const { games, goesOn, conversation } = playMatch(path, variant);
  if (games.length === path.length && games.at(-1)!.wasPlayed && !goesOn) return;

  expectOneGameForAMove(conversation);
  // A match that counts wrong outcomes, or shows none, may well have the right loop.
  if (!games.at(-1)!.wasPlayed || !dependsOn(isPlayRight)) rule("game", "wrong");
  const Expected = `the match ends after ${described(path)}`;
  const failWith = (Got: string, hint: string, severity?: Failure["severity"]): never =>
    fail({ Expected, Got, Screen: screenOf(conversation), hint, severity, at: "main" });

  if (!games.at(-1)!.wasPlayed)
    failWith("no game was shown", "For each move, print the computer's move and then the outcome.");
  if (games.length < path.length) {
    const played = path.slice(0, games.length);
    const hint = "Go on until the player has two wins or two losses.";
    const Got = `it ended after ${described(played)}`;
    if (played.includes("tie")) failWith(Got, `${hint} ${TIE_RULE}`);
    failWith(Got, hint, played.length === 1 ? "central" : undefined);
  }
  failWith(
    "it went on to another game",
    `Stop as soon as the player has a second ${NOUN[path.at(-1)!]}. ${loopHint()}`,
  );
}

/** Where a long match does stop shows what is wrong with its loop. */
const loopHint = once(() => {
  const path: Outcome[] = ["win", "win", "lose", "lose", ...Array(6).fill("win"), ...Array(6).fill("lose")];
  const { game, moveFor } = loadWithSteadyComputer(0);
  const played = picksIn(converse(game, path.map(moveFor).map(textFor)).exchanges).length;
  return firstHint(
    played === path.length && "Your match never stops. Check that each win and each loss really adds 1 to its count.",
    played === 4 && "To go on, wins AND losses must both be below 2. Check both limits, and what joins the two.",
    "Test both counts after every game.",
  );
});

function expectOneGameForAMove(conversation: Conversation): void {
  const index = conversation.exchanges.findIndex(({ reply }) => countGames(reply) > 1);
  if (index < 0) return;
  rule("game");
  fail({
    Expected: "one game for each move that is typed",
    Got: `it asked once, and played several games:\n${screenOf(conversation, index)}`,
    hint: "Ask for a move inside the loop, so that each game has its own.",
    at: "main",
  });
}

/** With a computer that varies, whatever it is said to have picked must be what the game was judged with. */
export function expectOutcomesToFitPicks(): void {
  const choose = chooser("varied matches");
  const randomMoves = (length: number): Move[] => Array.from({ length }, () => choose.pick(MOVES));
  let hasVaried = false;
  let conversation: Conversation;
  let matches = 0;
  do {
    const game = steerComputer(loadForMatch(matches), randomMoves(41));
    const moves = randomMoves(8);
    explain({ Tried: "a match against a computer that picks at random" });
    conversation = converse(game, moves.map(textFor));
    expectNoCrash(conversation);
    for (const [index, { reply }] of conversation.exchanges.entries()) {
      const { computer, outcome } = readReport(reply, moves[index]);
      if (!computer || !outcome || canMean(outcome, outcomeFor(moves[index], computer))) continue;
      // If the wording is at fault, it is so with a steady computer too, and that check has the better hint.
      rule("outcome-shown");
      dependsOn(() => expectOutcomesShown(["lose", "tie", "win", "lose"], 0));
      rule("play");
      fail({
        Expected: `${moves[index]} against ${computer}: ${MEANING[outcomeFor(moves[index], computer)]}`,
        Got: `"${outcome.line}", which says ${MEANING[outcome.result]}`,
        Screen: screenOf(conversation, index),
        hint: "Print the very move that the game was judged with. If randomMove is called twice, it can give two moves.",
        at: "main",
      });
    }
    hasVaried ||= new Set(picksIn(conversation.exchanges)).size > 1;
  } while (++matches < (hasVaried ? 5 : 20));

  if (hasVaried) return;
  expectOneGameForAMove(conversation);
  if (picksIn(conversation.exchanges).length === 0) rule("move-shown", "minor");
  else if (picksIn(conversation.exchanges).length === 1) rule("match-end");
  else if (drawsForMoves().size === 1) rule("computer");
  const hint =
    picksIn(conversation.exchanges).length > 1
      ? "The computer needs a fresh move for each game."
      : "Play several games, and print Computer's move: in each.";
  const Got = `in ${matches} matches, it never did. This is the last one:\n${screenOf(conversation)}`;
  fail({ Expected: "the computer's move changes from game to game", Got, hint, at: "main" });
}

/** Plays the moves that give these outcomes, and then offers an extra one. `games` ends with the last that was played. */
export function playMatch(path: Outcome[], variant: number) {
  const { game, computer, moveFor } = loadWithSteadyComputer(variant);
  const moves = path.map(moveFor);
  const typed = moves.map(textFor);
  explain({ Tried: `a match in which the computer always picks ${computer}` });
  const conversation = converse(game, typed, typed.at(-1));
  expectNoCrash(conversation);
  if (conversation.exchanges.length === 0) {
    rule("game");
    const hint = "main must ask for each move with readLine, and play until one side has won twice.";
    fail({ Got: "the program ended without asking for a move", Screen: screenOf(conversation), hint, at: "main" });
  }
  const reports = conversation.exchanges.map(({ reply }, index) => readReport(reply, moves[index]));
  const last = reports.slice(0, path.length).findLastIndex(({ wasPlayed }) => wasPlayed);
  // A farewell may hold an outcome word, so a program that shows the computer's moves is judged by those alone.
  const extra = reports.at(path.length);
  const goesOn = Boolean(reports[0].computer ? extra?.computer : extra?.wasPlayed);
  return { conversation, computer, games: reports.slice(0, Math.max(last, 0) + 1), goesOn };
}

/** A crash is one fault, whichever checks meet it. The check of the whole program says how often it comes. */
function expectNoCrash({ failure }: Conversation): void {
  if (!failure) return;
  rule("game", "wrong");
  throw failure;
}

/** A program whose main can be judged alone: a wrong judge or parseMove has a working one in its place. */
function loadForMatch(seed?: number): Game {
  const game = loadWithWorkingJudge(seed);
  if (!parsesEveryMove())
    game.swap("parseMove", (text) => MOVES.find((move) => textFor(move).toLowerCase() === String(text).toLowerCase()));
  return game;
}

/** A computer that always picks the same move. Another `variant` gives another move, where that can be arranged. */
export function loadWithSteadyComputer(variant: number) {
  const own = pickWithoutRandomMove();
  const computer = own ?? reachableMoves()[variant % reachableMoves().length];
  const game = own ? loadWithSteadyDraws() : steerComputer(loadForMatch(), [computer]);
  const moveFor = (outcome: Outcome): Move => GAMES.find((row) => row[1] === computer && row[2] === outcome)![0];
  return { game, computer, moveFor };
}

/** If the match gets its picks from somewhere other than randomMove, the move that steady draws lead to. */
const pickWithoutRandomMove = once((): Move | undefined => {
  const [move] = reachableMoves();
  // A computer that is not under control matches the player 20 times running once in three billion times.
  const { exchanges } = converse(steerComputer(loadForMatch(), [move]), Array(20).fill(textFor(move)));
  if (picksIn(exchanges).every((pick) => pick === move)) return undefined;
  return picksIn(converse(loadWithSteadyDraws(), [textFor(move)]).exchanges)[0];
});

function loadWithSteadyDraws(): Game {
  const game = loadForMatch();
  game.queueDraws(Array(400).fill(0.4));
  return game;
}

function reachableMoves(): Move[] {
  return drawsForMoves().size > 0 ? MOVES.filter((move) => drawsForMoves().has(move)) : MOVES;
}

export function described(path: Outcome[]): string {
  return inRuns(path.map((outcome) => NOUN[outcome]));
}
