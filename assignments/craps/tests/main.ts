// main, judged by what the whole program prints when the functions that it calls all work.
import {
  counted,
  explain,
  fail,
  firstHint,
  once,
  printed,
  standInRow,
  withStandInsOrOwn,
  type Call,
} from "rollcall/testing";
import { gameLine, linesOf, loadCraps, showsFraction, standInsOf, totalsLine } from "./program.js";
import type { Craps, GameResult } from "./program.js";

export const FUNCTIONS = ["inputNumberOfGames", "playGame", "outputGameResult", "outputGameStats"] as const;
const GAME_LINE = /^game (\S+) (win|lose), number of rolls (\S+)$/;

interface Run {
  games: number;
  transcript: string;
  lines: string[];
  /** Those of the functions that the program declares. */
  declared: string[];
  calls: Record<(typeof FUNCTIONS)[number], Call[]>;
  standIns: readonly string[];
  /** The games that were played, in order. */
  results: GameResult[];
}

/** Runs the program once for all the checks that judge it. `planned` is what a working playGame returns. */
export function runPlaying(planned: GameResult[]): (...assertions: ((run: Run) => void)[]) => void {
  const withOwn = once(() => runOf(loadCraps(planned.length), planned.length));
  const withStandIns = once(() => {
    const craps = loadCraps();
    standInsOf(craps).swapAllButMain(planned);
    return runOf(craps, planned.length);
  });
  return (...assertions) => {
    const judge = (run: Run): void => {
      explain({ Tried: `the whole program, answering ${run.games}`, ...standInRow(run.standIns) });
      for (const assertion of assertions) assertion(run);
    };
    withStandInsOrOwn(
      () => judge(withStandIns()),
      () => {
        [withOwn(), longRunWithOwn()].forEach(judge);
        expect(new Set(longRunWithOwn().results.map(({ won }) => won)).size).toBe(2);
      },
    );
  };
}

/** An odd number, so that wins and losses differ, and so many that both kinds come in all but one run in 10^9. */
const longRunWithOwn = once(() => runOf(loadCraps(), 33));

export function expectEachGamePlayed({ games, calls, lines, results: { length: played } }: Run): void {
  const Expected = `one question, then ${counted(games, "game")}`;
  if (calls.inputNumberOfGames.length > 1) {
    const hint = "Call inputNumberOfGames once, before the loop, and keep its answer in a variable.";
    fail({ Expected, Got: `it asked ${calls.inputNumberOfGames.length} times`, hint, at: "main" });
  }
  if (played === games) return;
  const hint = firstHint(
    played >= 2 * games &&
      games > 1 &&
      "Each call of playGame plays a new game. Call it once, and keep its result in a variable.",
    Math.abs(played - games) === 1 &&
      "The loop is off by one. Start at 1, and go on while the number is <= the number of games.",
    "Call playGame once for each game, inside a loop that runs as many times as the user asked.",
  );
  const doesNothing = lines.length === 0 && calls.inputNumberOfGames.length === 0;
  const severity = doesNothing ? "unwritten" : played <= 1 && games > 2 ? "central" : undefined;
  fail({ Expected, Got: counted(played, "game"), hint, severity, at: "main" });
}

export function expectEachGameReported(run: Run): void {
  const expected = run.results.map((result, index) => gameLine(index + 1, result)).join("\n");
  const got = run.lines.filter((line) => GAME_LINE.test(line));
  if (got.length > 0 && got.join() === linesOf(expected).join()) return;
  if (run.results.length !== run.games) expectEachGamePlayed(run);
  const hint = got[0]?.startsWith("game 0")
    ? "The first game is game 1, not game 0."
    : "For each game, pass outputGameResult the game's number and the result that playGame returned.";
  const severity = got.length === 0 ? "central" : undefined;
  fail({ Expected: expected || "a line for each game", Got: printed(run.transcript), hint, severity, at: "main" });
}

export function expectTotalsReported(run: Run): void {
  const { transcript, games, calls, lines, results } = run;
  const wins = results.filter(({ won }) => won).length;
  const expected = totalsLine(games, wins);
  const totals = lines.filter((line) => line.startsWith("out of "));
  const isOnceAtTheEnd =
    totals.length === 1 && lines.indexOf(totals[0]) > lines.findLastIndex((line) => GAME_LINE.test(line));
  if (isOnceAtTheEnd && totals[0] === linesOf(expected)[0] && showsFraction(transcript, wins / games)) return;
  if (results.length !== games) expectEachGamePlayed(run);
  const [first, second] = calls.outputGameStats[0]?.args ?? [];
  const hint = firstHint(
    !isOnceAtTheEnd && "Call outputGameStats once, after the loop.",
    first === wins && second === games && "The arguments are the wrong way round: first the games, then the wins.",
    first !== games && "Pass outputGameStats the number of games that the user asked for.",
    "Start a count of wins at 0, before the loop, and add 1 whenever result.won is true.",
  );
  fail({ Expected: `${expected} (once, after the games)`, Got: printed(transcript), hint, at: "main" });
}

function runOf(craps: Craps, games: number): Run {
  const calls = Object.fromEntries(FUNCTIONS.map((name) => [name, craps.spy(name)])) as Run["calls"];
  explain({ Tried: `the whole program, answering ${games}` });
  craps.type(String(games));
  craps.run();
  const lines = linesOf(craps.output);
  const declared = FUNCTIONS.filter((name) => craps.has(name));
  // A trial call that was left at the bottom of the file is not one of the games.
  const played = calls.playGame.filter(({ atTopLevel }) => !atTopLevel).map(({ result }) => Object(result));
  // Where playGame goes by another name, the printed lines are all that is known of the games.
  const results = declared.includes("playGame") || calls.playGame.length > 0 ? played : lines.flatMap(resultOnLine);
  return { games, transcript: craps.transcript, lines, declared, calls, standIns: craps.standIns, results };
}

function resultOnLine(line: string): GameResult[] {
  const [, , outcome, rolls] = GAME_LINE.exec(line) ?? [];
  return outcome ? [{ won: outcome === "win", rolls: Number(rolls) }] : [];
}
