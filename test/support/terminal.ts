import { spawn } from "@lydell/node-pty";
import { Terminal } from "@xterm/headless";
import { cliPath } from "./cli.js";

const KEYS = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  enter: "\r",
  escape: "\x1b",
  tab: "\t",
  "shift-tab": "\x1b[Z",
  space: " ",
  backspace: "\x7f",
  "ctrl-c": "\x03",
  "ctrl-d": "\x04",
};

/** Only a test that is going to fail waits this long. */
const PATIENCE_MS = 120_000;

interface Options {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  columns?: number;
  rows?: number;
}

const running = new Set<TerminalProgram>();

// Scripts use this driver too, and they have no afterEach.
if (typeof afterEach === "function") afterEach(() => running.forEach((program) => program.kill("SIGKILL")));

/** A program in a pseudo-terminal, and the screen that a person would see. Cells count from 0. */
export class TerminalProgram {
  /** Everything the program has written, escape codes included. */
  output = "";
  /** Resolves once the program has ended and the screen is up to date. Death by a signal is 128 plus its number. */
  readonly exitCode: Promise<number>;
  readonly terminal: Terminal;
  private readonly pty;
  private readonly watchers = new Set<() => void>();
  private hasEnded = false;

  constructor(command: string, args: string[], { cwd, env, columns = 80, rows = 24 }: Options = {}) {
    const { CI: _ci, NO_COLOR: _noColor, FORCE_COLOR: _forceColor, NODE_ENV: _nodeEnv, ...inherited } = process.env;
    const environment = { ...inherited, TERM: "xterm-256color", COLORTERM: "truecolor", ...env };
    this.terminal = new Terminal({ cols: columns, rows, allowProposedApi: true, scrollback: 5000 });
    this.pty = spawn(command, args, { name: environment.TERM, cols: columns, rows, cwd, env: environment });
    running.add(this);
    this.pty.onData((data) => {
      this.output += data;
      this.terminal.write(data, () => this.watchers.forEach((look) => look()));
    });
    this.exitCode = new Promise((resolve) => {
      this.pty.onExit(({ exitCode, signal }) => {
        running.delete(this);
        this.terminal.write("", () => {
          this.hasEnded = true;
          this.watchers.forEach((look) => look());
          resolve(signal ? 128 + signal : exitCode);
        });
      });
    });
  }

  /** The visible rows, without trailing spaces. */
  lines() {
    const buffer = this.terminal.buffer.active;
    const line = (y: number) => buffer.getLine(buffer.baseY + y)?.translateToString(true) ?? "";
    return Array.from({ length: this.terminal.rows }, (_, y) => line(y).trimEnd());
  }

  text() {
    return this.lines().join("\n").trimEnd();
  }

  /** A colour is "#rrggbb", a palette index, or undefined for the terminal's own. */
  cell(x: number, y: number) {
    const buffer = this.terminal.buffer.active;
    const cell = buffer.getLine(buffer.baseY + y)!.getCell(x)!;
    const colour = (isRgb: boolean, value: number) =>
      isRgb ? `#${value.toString(16).padStart(6, "0")}` : value < 0 ? undefined : value;
    return {
      character: cell.getChars() || " ",
      color: colour(cell.isFgRGB(), cell.getFgColor()),
      background: colour(cell.isBgRGB(), cell.getBgColor()),
      bold: cell.isBold() !== 0,
      dim: cell.isDim() !== 0,
      inverse: cell.isInverse() !== 0,
    };
  }

  /** The cell where the text first starts, on a row with no double-width character before it. */
  find(text: string) {
    const lines = this.lines();
    const y = lines.findIndex((line) => line.includes(text));
    if (y < 0) throw new Error(`"${text}" is not on the screen:\n${this.text()}`);
    return { x: lines[y].indexOf(text), y };
  }

  /** Waits until the screen shows it, and fails with the screen if the program ends first. */
  waitFor(wanted: string | RegExp | ((screen: string) => boolean)): Promise<string> {
    const isMet = (screen: string) =>
      typeof wanted === "function"
        ? wanted(screen)
        : typeof wanted === "string"
          ? screen.includes(wanted)
          : wanted.test(screen);
    return new Promise((resolve, reject) => {
      const look = (isOutOfTime = false) => {
        const screen = this.text();
        const met = isMet(screen);
        if (!met && !this.hasEnded && !isOutOfTime) return;
        clearTimeout(timer);
        this.watchers.delete(look);
        if (met) resolve(screen);
        else reject(new Error(`${this.hasEnded ? "Ended" : "Timed out"} before ${wanted}. The screen:\n${screen}`));
      };
      const timer = setTimeout(look, PATIENCE_MS, true);
      this.watchers.add(look);
      look();
    });
  }

  type(text: string) {
    this.pty.write(text);
  }

  /** Presses keys by name, such as "up" or "ctrl-c". Anything else is typed as it is. */
  press(...keys: (keyof typeof KEYS | (string & {}))[]) {
    for (const key of keys) this.type(Object.hasOwn(KEYS, key) ? KEYS[key as keyof typeof KEYS] : key);
  }

  /** Like a real terminal, it reports a click only to a program that has asked for them. */
  click(x: number, y: number) {
    if (this.terminal.modes.mouseTrackingMode === "none") throw new Error("The program has not turned the mouse on.");
    this.type(`\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`);
  }

  clickOn(text: string) {
    const { x, y } = this.find(text);
    this.click(x, y);
  }

  resize(columns: number, rows: number) {
    this.terminal.resize(columns, rows);
    this.pty.resize(columns, rows);
  }

  kill(signal = "SIGTERM") {
    if (running.has(this)) this.pty.kill(process.platform === "win32" ? undefined : signal);
  }

  /** Whether the normal screen is back, with its cursor, line wrapping and no mouse reports. */
  isRestored() {
    const { buffer, modes } = this.terminal;
    const showsCursor = this.output.lastIndexOf("\x1b[?25h") >= this.output.lastIndexOf("\x1b[?25l");
    return buffer.active.type === "normal" && modes.mouseTrackingMode === "none" && modes.wraparoundMode && showsCursor;
  }
}

/** Starts the built `rollcall` command in a terminal, which is 80 by 24 unless told otherwise. */
export function rollcallInTerminal(args: string[], options?: Options) {
  return nodeInTerminal([cliPath, ...args], options);
}

export function nodeInTerminal(args: string[], options?: Options) {
  return new TerminalProgram(process.execPath, args, options);
}
