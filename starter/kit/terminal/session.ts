import { constants } from "node:os";
import stringWidth from "string-width";
import { HeldOutput } from "./held-output.js";
import { releaseTerminal, setHolder, type TerminalHolder } from "./holder.js";
import type { Input } from "./input-parser.js";
import { readInput } from "./read-input.js";

// In order: the alternate screen, no cursor and no line wrapping. Then mouse presses, reported in the SGR form.
const TAKE_OVER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const REPORT_CLICKS = "\x1b[?1000h\x1b[?1006h";
const GIVE_BACK = "\x1b[?1006l\x1b[?1000l\x1b[?7h\x1b[0m\x1b[?25h\x1b[?1049l";
const [BEGIN_FRAME, END_FRAME] = ["\x1b[?2026h", "\x1b[?2026l"];
const ERASE_REST_OF_ROW = "\x1b[K";
const CTRL_C = "\x03";
const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

export interface SessionEvents {
  onInput(input: Input): void;
  /** The window has another size, or the program has printed something. */
  onChange(): void;
  onClose(): void;
}

export function isTerminal(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== "dumb";
}

/** The whole terminal, taken over until `close`. However the process ends, it is given back as it was found. */
export class TerminalSession implements TerminalHolder {
  private readonly write: (text: string) => void;
  private readonly wasRaw = process.stdin.isRaw;
  private readonly stopReading: () => void;
  private held?: HeldOutput;
  private shown: string[] = [];
  private isClosed = false;

  constructor(
    private readonly events: SessionEvents,
    private readonly wantsMouse: boolean,
  ) {
    releaseTerminal();
    setHolder(this);
    this.write = process.stdout.write.bind(process.stdout);
    process.on("exit", this.close);
    for (const signal of ENDING_SIGNALS) process.on(signal, this.endBy);
    process.stdout.on("resize", this.onResize);
    this.takeOver();
    this.stopReading = readInput((input) => {
      if (input.kind === "key" && input.sequence === CTRL_C) this.endBy("SIGINT");
      else events.onInput(input);
    });
  }

  /** Shows these rows from the top of the window. Only rows that changed are written, so nothing flickers. */
  show(lines: string[]): void {
    if (!this.held) return;
    const { columns, rows } = process.stdout;
    const next = Array.from({ length: rows }, (_, row) => lines[row] ?? "");
    const changes = next.map((line, row) => {
      if (line === this.shown[row]) return "";
      // After a full row the cursor rests on its last cell, which erasing would take too.
      return `\x1b[${row + 1};1H${line}\x1b[0m${stringWidth(line) < columns ? ERASE_REST_OF_ROW : ""}`;
    });
    this.shown = next;
    if (changes.some(Boolean)) this.write(BEGIN_FRAME + changes.join("") + END_FRAME);
  }

  /** The newest lines that the program has printed. All of them are printed when the session closes. */
  lastPrinted(count: number): string[] {
    return this.held?.lastLines(count) ?? [];
  }

  lend<Result>(work: () => Result): Result {
    // `work` may block, and while a signal has a listener, it cannot end a blocked process.
    const listeners = ENDING_SIGNALS.map((signal) => ({ signal, all: process.listeners(signal) }));
    this.giveBack();
    for (const { signal } of listeners) process.removeAllListeners(signal);
    try {
      return work();
    } finally {
      for (const { signal, all } of listeners) for (const listener of all) process.on(signal, listener);
      this.takeOver();
      this.events.onChange();
    }
  }

  readonly close = (): void => {
    if (this.isClosed) return;
    this.isClosed = true;
    setHolder(undefined);
    process.off("exit", this.close);
    for (const signal of ENDING_SIGNALS) process.off(signal, this.endBy);
    process.stdout.off("resize", this.onResize);
    this.stopReading();
    this.giveBack();
    this.events.onClose();
  };

  private takeOver(): void {
    process.stdin.setRawMode(true);
    this.write(this.wantsMouse ? TAKE_OVER + REPORT_CLICKS : TAKE_OVER);
    this.shown = [];
    this.held = new HeldOutput(() => this.events.onChange());
  }

  private giveBack(): void {
    if (!this.held) return;
    this.write(GIVE_BACK);
    // A terminal that has been closed refuses, and then there is nothing left to restore.
    const ignore = (): void => {};
    process.stdin.on("error", ignore).setRawMode(this.wasRaw).off("error", ignore);
    this.held.release();
    this.held = undefined;
  }

  private readonly onResize = (): void => {
    this.shown = [];
    this.events.onChange();
  };

  private readonly endBy = (signal: NodeJS.Signals): void => {
    this.close();
    process.exit(128 + constants.signals[signal]);
  };
}
