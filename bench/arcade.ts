import { spawn } from "@lydell/node-pty";
import { packageRoot } from "../grader/util/package-root.js";
import { GAMES } from "../reference/games.js";
import type { Figure } from "./figure.js";
import { CLI, median } from "./measure.js";

const STARTS = 5;
const SETTLING_SECONDS = 6;
const WAITING_SECONDS = 7;

interface Program {
  args: string[];
  /** The last word of its first frame. */
  lastWord: string;
  /** What to type before it is left waiting. */
  keys?: string;
}

const EMPTY_INK: Program = {
  args: [
    "--input-type=module",
    "--eval",
    `import { createElement } from "react";
     import { render, Text, useInput } from "ink";
     render(createElement(() => (useInput(() => {}), createElement(Text, null, "ready"))));`,
  ],
  lastWord: "ready",
};

/** A move for each game. Whack-a-mole is started and then paused. */
const MOVES: Record<string, string> = { "rock-paper-scissors": "r", "whack-a-mole": "  " };

function arcade(...args: string[]): Program {
  return { args: [CLI, "play", ...args], lastWord: "quit", keys: args.length > 0 ? (MOVES[args[0]] ?? " ") : "" };
}

/** Loaded into the program: once a second, it reports the microseconds of CPU that the process has used. */
const CPU_REPORTER = `data:text/javascript,${encodeURIComponent(`
  import { writeSync } from "node:fs";
  setInterval(() => {
    const { user, system } = process.cpuUsage();
    writeSync(1, "<cpu " + (user + system) + ">");
  }, 1000).unref();`)}`;

/** The arcade's first frame, and its CPU while it waits, each beside an Ink program that shows one word. */
export async function benchArcade(): Promise<Figure[]> {
  const games = GAMES.map(({ id }) => arcade(id));
  return [...(await firstFrames(games)), await waitingCpu([arcade(), ...games])];
}

async function firstFrames(games: Program[]): Promise<Figure[]> {
  const programs = [EMPTY_INK, arcade(), ...games];
  const times = programs.map((): number[] => []);
  // In turns, so that a change in the machine's load falls on all of them alike.
  for (let start = 0; start < STARTS; start++) {
    for (const [index, { args, lastWord }] of programs.entries()) {
      const startedAt = performance.now();
      times[index].push(
        await watch(args, (output) => (output.includes(lastWord) ? performance.now() - startedAt : undefined)),
      );
    }
  }
  const [baseline, menu, ...ofGames] = times.map(median);
  const figure = (name: string, measured: number): Figure => {
    const ratio = measured / baseline;
    return {
      name,
      measured,
      baseline,
      unit: "ms",
      ratio,
      target: "at most 2 times an empty Ink program",
      met: ratio <= 2,
    };
  };
  return [
    figure("Arcade: first frame of the menu", menu),
    figure("Arcade: first frame of the slowest game", Math.max(...ofGames)),
  ];
}

async function waitingCpu(programs: Program[]): Promise<Figure> {
  const [baseline, ...ofArcade] = await Promise.all([EMPTY_INK, ...programs].map(cpuInAQuietSecond));
  const measured = Math.max(...ofArcade);
  return {
    name: "Arcade: CPU in a second of waiting, busiest screen",
    measured,
    baseline,
    unit: "ms",
    ratio: measured / baseline,
    // Both figures are mostly the cost of measuring. A timer that redraws costs far more than this margin.
    target: "within 1 ms of an empty Ink program",
    met: measured <= baseline + 1,
  };
}

/** The median second, since V8 tidies its heap once or twice after any program falls idle. */
function cpuInAQuietSecond({ args, lastWord, keys = "" }: Program): Promise<number> {
  let typedAt: number | undefined;
  return watch(["--import", CPU_REPORTER, ...args], (output, type) => {
    if (!output.includes(lastWord)) return undefined;
    if (typedAt === undefined) type(keys);
    typedAt ??= output.length;
    const reports = [...output.slice(typedAt).matchAll(/<cpu (\d+)>/g)].slice(SETTLING_SECONDS);
    if (reports.length <= WAITING_SECONDS) return undefined;
    return median(reports.slice(1).map((report, index) => (Number(report[1]) - Number(reports[index][1])) / 1000));
  });
}

/** Runs Node in a pseudo-terminal until `read` finds its answer in the output. */
function watch(
  args: string[],
  read: (output: string, type: (keys: string) => void) => number | undefined,
): Promise<number> {
  // Ink draws nothing under CI. The arcade uses React's production build, so the baseline gets that too.
  const env = { ...process.env, CI: "false", NODE_ENV: "production", FORCE_COLOR: "2" };
  const terminal = spawn(process.execPath, args, { name: "xterm-256color", cols: 80, rows: 24, cwd: packageRoot, env });
  return new Promise((resolve, reject) => {
    let output = "";
    let answer: number | undefined;
    terminal.onData((data) => {
      if (answer !== undefined) return;
      output += data;
      answer = read(output, (keys) => terminal.write(keys));
      if (answer !== undefined) terminal.kill();
    });
    terminal.onExit(() =>
      answer === undefined ? reject(new Error(`It ended too soon:\n${output}`)) : resolve(answer),
    );
  });
}
