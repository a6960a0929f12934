// main, judged by what the whole program prints when the functions that it calls all work.
import { explain, fail, once, outcomeOf, type Call } from "rollcall/testing";
import { gameLine, linesOf, loadCraps, printed, totalsLine, type Craps, type GameResult } from "./craps-program.js";
import { fractionIn, isNear } from "./text-checks.js";

const FUNCTIONS = ["inputNumberOfGames", "playGame", "outputGameResult", "outputGameStats"] as const;
const GAME_LINE = /^game (\S+) (win|lose), number of rolls (\S+)$/;

interface Run {
  transcript: string;
  /** The functions that the program declares. */
  declared: string[];
  games: number;
  calls: Record<(typeof FUNCTIONS)[number], Call[]>;
  lines: string[];
  /** The games that were played, in order. */
  results: GameResult[];
}

/** `planned` is what a working playGame will return, and its length is what the user types. */
export function mainPlaying(planned: GameResult[]): (...checks: ((run: Run) => void)[]) => void {
  const withWorking = once(() => runOf(withWorkingFunctions(planned), planned.length));
  const withOwn = once(() => runOf(loadCraps(planned.length), planned.length));
  return (...checks) => {
    const judge = (run: Run): void => {
      explain({ Tried: `the whole program, answering ${run.games}` });
      checks.forEach((check) => check(run));
    };
    const first = outcomeOf(() => judge(withWorking()));
    if (first.passed) return;
    // main may rely on something extra in the student's own functions. Then it is right if the whole program is.
    const second = outcomeOf(() => {
      const runs = [withOwn(), longRunWithOwn()];
      runs.forEach(judge);
      return new Set(runs[1].results.map(({ won }) => won)).size === 2;
    });
    if (!second.passed || !second.value) throw first.error;
  };
}

/** An odd number, so that wins and losses differ, and so many that both kinds come in all but one run in 10^9. */
const longRunWithOwn = once(() => runOf(loadCraps(), 33));

export function usesTheFunctions({ declared, calls }: Run): void {
  const uncalled = FUNCTIONS.filter((name) => calls[name].length === 0);
  // One function under a misspelt name has paid for that already.
  const unused = uncalled.length === 1 && !declared.includes(uncalled[0]) ? [] : uncalled;
  if (unused.length === 0) return;
  fail({
    Expected: `calls of ${FUNCTIONS.join(", ")}`,
    Got: `no call of ${unused.join(", ")}`,
    hint: "Each job has its function. main calls them, in the right order, and does not do their work itself.",
    at: "main",
  });
}

export function playsEachGame({ games, calls, results }: Run): void {
  const Expected = `one question, then ${count(games, "game")}`;
  if (calls.inputNumberOfGames.length > 1) {
    const hint = "Call inputNumberOfGames once, before the loop, and keep its answer in a variable.";
    fail({ Expected, Got: `it asked ${calls.inputNumberOfGames.length} times`, hint, at: "main" });
  }
  if (results.length !== games)
    fail({ Expected, Got: count(results.length, "game"), hint: loopHint(games, results), at: "main" });
}

export function reportsEachGame(run: Run): void {
  const { transcript, games, lines, results } = run;
  const expected = results.map((result, index) => gameLine(index + 1, result));
  const got = lines.filter((line) => GAME_LINE.test(line));
  if (got.length > 0 && got.join() === linesOf(expected.join("\n")).join()) return;
  if (results.length !== games) playsEachGame(run);
  const hint = got[0]?.startsWith("game 0")
    ? "The first game is game 1, not game 0."
    : "For each game, pass outputGameResult the game's number and the result that playGame returned.";
  fail({ Expected: expected.join("\n") || "a line for each game", Got: printed({ transcript }), hint, at: "main" });
}

export function reportsTotals(run: Run): void {
  const { transcript, games, calls, lines, results } = run;
  const wins = results.filter(({ won }) => won).length;
  const totals = lines.filter((line) => line.startsWith("out of "));
  const isOnceAtTheEnd =
    totals.length === 1 && lines.indexOf(totals[0]) > lines.findLastIndex((line) => GAME_LINE.test(line));
  if (
    isOnceAtTheEnd &&
    totals[0] === linesOf(totalsLine(games, wins))[0] &&
    isNear(fractionIn(transcript), wins / games)
  )
    return;
  if (results.length !== games) playsEachGame(run);
  const [first, second] = calls.outputGameStats[0]?.args ?? [];
  const hint = !isOnceAtTheEnd
    ? "Call outputGameStats once, after the loop."
    : first === wins && second === games
      ? "The arguments are the wrong way round: first the games, then the wins."
      : first !== games
        ? "Pass outputGameStats the number of games that the user asked for."
        : "Start a count of wins at 0, before the loop, and add 1 whenever result.won is true.";
  fail({
    Expected: `${totalsLine(games, wins)} (once, after the games)`,
    Got: printed({ transcript }),
    hint,
    at: "main",
  });
}

function withWorkingFunctions(planned: GameResult[]): Craps {
  const craps = loadCraps();
  let played = 0;
  craps.swap("inputNumberOfGames", () => planned.length);
  craps.swap("playGame", () => planned[played++ % planned.length]);
  craps.inside((_code, { swap }) => {
    swap("rollDie", () => Math.floor(Math.random() * 6) + 1);
    swap("outputGameResult", (gameNumber, result) => {
      console.log(`Game ${gameNumber} ${result?.won ? "win" : "lose"}, number of rolls ${result?.rolls}`);
    });
    swap("outputGameStats", (games, wins) => {
      console.log(
        `Out of ${games} games, won ${wins} and lost ${games - wins}\nWin percentage is ${(wins / games).toFixed(4)}`,
      );
    });
  });
  return craps;
}

function runOf(craps: Craps, games: number): Run {
  const calls = Object.fromEntries(FUNCTIONS.map((name) => [name, craps.spy(name)])) as Run["calls"];
  explain({ Tried: `the whole program, answering ${games}` });
  craps.type(String(games));
  craps.run();
  const lines = linesOf(craps.output);
  const declared = FUNCTIONS.filter((name) => craps.has(name));
  // A trial call that was left at the bottom of the file is not one of the games.
  const played = calls.playGame.filter(({ atTopLevel }) => !atTopLevel);
  // Where playGame goes by another name, the printed lines are all that is known of the games.
  const results =
    declared.includes("playGame") || calls.playGame.length > 0
      ? played.map(({ result }) => Object(result))
      : resultsIn(lines);
  return { transcript: craps.transcript, declared, games, calls, lines, results };
}

function resultsIn(lines: string[]): GameResult[] {
  return lines.flatMap((line) => {
    const [, , outcome, rolls] = GAME_LINE.exec(line) ?? [];
    return outcome ? [{ won: outcome === "win", rolls: Number(rolls) }] : [];
  });
}

function loopHint(games: number, { length: played }: GameResult[]): string {
  if (played >= 2 * games && games > 1)
    return "Each call of playGame plays a new game. Call it once, and keep its result in a variable.";
  if (Math.abs(played - games) === 1)
    return "The loop is off by one. Start at 1, and go on while the number is <= the number of games.";
  return "Call playGame once for each game, inside a loop that runs as many times as the user asked.";
}

function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}
