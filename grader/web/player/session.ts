// A game from Run to Stop. Runs are deterministic, so a game is its seed and what was typed and pressed. A worker
// cannot wait in `readLine`, so the run ends there, and is made again once a line has been typed. In the same way, a
// view keeps its game across an edit: the same moves are made on the new code.
import type { Playable } from "../../engine/sandbox/playable.js";
import type { RealmFactory } from "../../engine/sandbox/realm.js";
import { failureInSandbox, failureText } from "../../engine/sandbox/stop-text.js";
import { MOST_CHARACTERS_SHOWN, type Input, type Status, type Update } from "./protocol.js";
import { Run, type Move } from "./run.js";

/** How often a program that prints without a pause has its output sent. */
const PRINTING_MS = 50;

class NeedsALine extends Error {}

export class Session {
  private readonly lines: (string | null)[] = [];
  private readonly moves: Move[] = [];
  private playable!: Playable;
  private run?: Run;
  private status: Status = "running";
  private timer?: ReturnType<typeof setTimeout>;
  /** How many characters the player has had. A repeated run prints those again. */
  private shown = 0;
  private unsent = "";
  private sentAt = 0;
  private lastScene?: string;

  constructor(
    private readonly realms: RealmFactory,
    private readonly post: (update: Update) => void,
  ) {}

  play(playable: Playable): void {
    this.playable = playable;
    this.shown = 0;
    this.send({ status: "running", isFresh: true });
    this.runFromTheStart();
  }

  take(input: Input): void {
    if (input.kind !== "line") {
      if (this.status === "playing") this.make(input);
      return;
    }
    // A line that is typed ahead waits for its question.
    this.lines.push(input.text);
    if (this.status !== "asking") return;
    this.send({ status: "running" });
    this.runFromTheStart();
  }

  close(): void {
    this.stopTimer();
    this.run?.close();
  }

  private runFromTheStart(): void {
    this.close();
    let [printed, linesRead] = [0, 0];
    const print = (text: string): void => {
      printed += text.length;
      if (printed > this.shown) this.show(text.slice(this.shown - printed));
    };
    const readLine = (prompt: string): string | undefined => {
      print(prompt);
      if (linesRead === this.lines.length && this.lines.at(-1) !== null) throw new NeedsALine();
      const line = this.lines[linesRead++] ?? undefined;
      if (line !== undefined || prompt !== "") print(`${line ?? ""}\n`);
      return line;
    };
    const run = (this.run = new Run(this.realms, this.playable, { print, readLine }));
    this.attempt(run, () => {
      run.start();
      for (const move of this.moves) run.make(move);
    });
  }

  private make(move: Move): void {
    const run = this.run!;
    this.moves.push(move);
    // A click or a key must not delay a canvas's next tick. In a view, it may have set an earlier timer.
    if (move.kind === "time" || this.playable.program.kind === "view") this.stopTimer();
    this.attempt(run, () => run.make(move));
  }

  private attempt(run: Run, work: () => void): void {
    const startedAt = performance.now();
    try {
      work();
      const [scene, wait] = [run.scene(), run.nextWait()];
      const isOver = scene === undefined && wait === undefined;
      if (isOver) run.finish();
      if (wait !== undefined)
        this.timer ??= setTimeout(() => this.make({ kind: "time" }), wait - (performance.now() - startedAt));
      // Most ticks change nothing.
      const [before, now] = [this.lastScene, (this.lastScene = JSON.stringify(scene))];
      const status = isOver ? "ended" : scene ? "playing" : "running";
      if (now !== before || status !== this.status || this.unsent !== "") this.send({ status, scene });
    } catch (error) {
      this.stopTimer();
      if (error instanceof NeedsALine) return this.send({ status: "asking" });
      const failure = failureInSandbox(this.playable, error);
      this.send({
        status: "ended",
        problem: failure && { text: failureText(this.playable, failure), place: failure.place },
      });
    }
  }

  private stopTimer(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private show(text: string): void {
    this.shown += text.length;
    this.unsent += text;
    if (performance.now() - this.sentAt > PRINTING_MS) this.send({ status: this.status });
  }

  private send(update: Omit<Update, "printed">): void {
    this.post({ ...update, printed: this.unsent.slice(-MOST_CHARACTERS_SHOWN - 1) });
    [this.status, this.unsent, this.sentAt] = [update.status, "", performance.now()];
  }
}
