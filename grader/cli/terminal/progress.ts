const BAR_CELLS = 24;
const REDRAW_MS = 100;
const LOG_EVERY_MS = 5_000;
const CLEAR_LINE = "\r\x1b[2K";

/** On a terminal, one line that is redrawn and then erased. In a log, a plain line every few seconds. */
export class Progress {
  private done = 0;
  private shownAt = performance.now();
  private readonly redraws: boolean;

  constructor(
    private readonly total: number,
    private readonly stream: NodeJS.WriteStream,
    private readonly verb = "Graded",
  ) {
    this.redraws = stream.isTTY && process.env.TERM !== "dumb";
    if (this.redraws) this.show();
  }

  advance(): void {
    this.done++;
    const isDue = performance.now() - this.shownAt >= (this.redraws ? REDRAW_MS : LOG_EVERY_MS);
    if (this.done === this.total) this.stop();
    else if (isDue) this.show();
  }

  stop(): void {
    if (this.redraws) this.stream.write(CLEAR_LINE);
  }

  private show(): void {
    this.shownAt = performance.now();
    const count = `${this.done} of ${this.total}`;
    if (!this.redraws) return void this.stream.write(`${this.verb} ${count} so far.\n`);
    // A line that wraps could not be redrawn.
    const cells = Math.max(0, Math.min(BAR_CELLS, (this.stream.columns || 80) - count.length - 2));
    const filled = Math.floor((cells * this.done) / Math.max(1, this.total));
    this.stream.write(`${CLEAR_LINE}${"█".repeat(filled)}${"░".repeat(cells - filled)} ${count}`);
  }
}
