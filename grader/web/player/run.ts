// One run of a program in the sandbox: it starts, takes one move at a time, and says what is on its screen.
import { CellGrid } from "../../../starter/kit/canvas/cell-grid.js";
import { Pointer } from "../../../starter/kit/canvas/pointer.js";
import {
  CANVAS_HEIGHT,
  CANVAS_WIDTH,
  checkedDrawing,
  TICKS_PER_SECOND,
  type Drawing,
} from "../../../starter/kit/canvas/surface.js";
import { seededRandom } from "../../../starter/kit/seed-random.js";
import type { Playable } from "../../engine/sandbox/playable.js";
import type { RealmFactory } from "../../engine/sandbox/realm.js";
import { runProgram } from "../../engine/sandbox/run-program.js";
import { Sandbox } from "../../engine/sandbox/sandbox.js";
import { NEVER_OPENED, NO_MAIN } from "../../engine/sandbox/stop-text.js";
import type { CanvasTools } from "../../engine/sandbox/tools.js";
import type { Screen, ViewTools } from "../../engine/sandbox/view-tools.js";
import { cssColour } from "./palette.js";
import type { Input, Scene } from "./protocol.js";
import { widgetsOf } from "./view-widgets.js";

/** `time`: the wait that `nextWait` gave is over. */
export type Move = Exclude<Input, { kind: "line" }> | { kind: "time" };

export interface Terminal {
  print(text: string): void;
  /** Undefined at the end of input. */
  readLine(prompt: string): string | undefined;
}

/** A person may play far more games than a check does. So each print renews the limits, up to this often between inputs. */
const RENEWALS_BY_PRINTING = 1_000_000;

/** The sandbox would run an async `main` to its end at once. Starting it this way lets its pauses take real time. */
const START_MAIN = `(code, tools, main) => {
  const result = main();
  if (result instanceof Promise) result.catch((error) => setImmediate(() => { throw error; }));
}`;

/** Ink's names for the keys that type nothing. */
const INK_KEYS: Record<string, string> = {
  ...Object.fromEntries(["up", "down", "left", "right"].map((name) => [name, `${name}Arrow`])),
  ...{ enter: "return", escape: "escape", tab: "tab", backspace: "backspace" },
};

export class Run {
  private readonly sandbox: Sandbox;
  private readonly pointer = new Pointer();
  private drawings: Drawing[] = [];

  constructor(
    realms: RealmFactory,
    private readonly playable: Playable,
    terminal: Terminal,
  ) {
    let renewalsLeft = RENEWALS_BY_PRINTING;
    this.sandbox = new Sandbox(realms, playable.program, {
      random: seededRandom(playable.seed ?? 0),
      print: (text) => {
        terminal.print(text);
        if (playable.program.kind === "console" && renewalsLeft-- > 0) this.sandbox.renewLimits();
      },
      readLine: (prompt) => {
        renewalsLeft = RENEWALS_BY_PRINTING;
        this.sandbox.renewLimits();
        return terminal.readLine(prompt);
      },
    });
  }

  start(): void {
    const { sandbox } = this;
    const { program } = this.playable;
    const findMain = (): unknown => {
      const main = sandbox.request("find", "main");
      if (typeof main !== "function") throw new Error(NO_MAIN);
      return main;
    };
    // Only `runProgram` delivers the events of standard input and the timers in Node's order.
    if (program.hasNodeModules && program.kind === "console") return runProgram(sandbox, program, findMain);
    for (const { path, role } of program.modules) if (role !== undefined) sandbox.request("load", path);
    sandbox.request("inside", START_MAIN, [findMain()]);
    if (this.isGameOpen) this.draw("frame");
  }

  make(move: Move): void {
    if (this.isGameOpen) this.makeOnCanvas(move);
    else if (move.kind === "time") this.sandbox.request("runNextTimer");
    else if (this.isViewOpen) this.makeInView(move);
  }

  /** How many milliseconds pass before the program next does something unasked. Undefined if it never will. */
  nextWait(): number | undefined {
    if (this.isGameOpen) return 1000 / TICKS_PER_SECOND;
    return this.sandbox.request("millisecondsToNextTimer") as number | undefined;
  }

  /** Undefined while neither a game nor a view is open. */
  scene(): Scene | undefined {
    if (this.isViewOpen) return { kind: "view", root: widgetsOf(this.view("outline") as string) };
    if (!this.isGameOpen) return undefined;
    const grid = new CellGrid(CANVAS_WIDTH, CANVAS_HEIGHT, true);
    for (const drawing of [...this.drawings, ...this.pointer.drawings()]) grid.draw(drawing);
    const rows = grid.rows.map((row) =>
      row.map(({ text, color, background, bold }) => ({
        text,
        bold,
        color: cssColour(color),
        background: cssColour(background),
      })),
    );
    return { kind: "canvas", rows };
  }

  /** For a program that has nothing left to do. */
  finish(): void {
    if (this.canvas("state") === "not started" && (this.canvas("take") as Drawing[]).length > 0)
      throw new Error(NEVER_OPENED);
  }

  close(): void {
    this.sandbox.close();
  }

  private makeOnCanvas(move: Move): void {
    const listeners = {
      onClick: this.canvas("handles", "onClick") ? (x: number, y: number) => this.draw("click", x, y) : undefined,
      onKey: this.canvas("handles", "onKey") ? (key: string) => this.draw("press", key) : undefined,
    };
    if (move.kind === "time") this.draw("tick");
    else if (move.kind === "click") this.pointer.click(move, listeners);
    else if (move.kind === "key") this.pointer.press(move.key, move.withShift, this.drawings, listeners);
  }

  /** After an edit a button may have moved, or have a new label. It is found by whichever has stayed. */
  private makeInView(move: Move): void {
    if (move.kind === "key") {
      const name = INK_KEYS[move.key];
      this.view("type", name ? "" : move.key, { shift: move.withShift, ...(name && { [name]: true }) });
    } else if (move.kind === "press") {
      const { dice, buttons } = this.view("screen") as Screen;
      const moved =
        buttons[move.index]?.label === move.label ? -1 : buttons.findIndex(({ label }) => label === move.label);
      const index = moved < 0 ? move.index : moved;
      if (index < (move.widget === "die" ? dice : buttons).length) this.view("press", move.widget, index);
    }
  }

  private draw(event: "frame" | "tick" | "click" | "press", ...args: unknown[]): void {
    // The program could have forged a drawing.
    this.drawings = (this.canvas(event, ...args) as Drawing[]).map(checkedDrawing);
  }

  private get isGameOpen(): boolean {
    return this.canvas("state") === "running";
  }

  private get isViewOpen(): boolean {
    return this.playable.program.kind === "view" && this.view("isShowing") === true;
  }

  private canvas(tool: keyof CanvasTools, ...args: unknown[]): unknown {
    return this.sandbox.requestCopy("canvas", tool, args);
  }

  private view(tool: keyof ViewTools, ...args: unknown[]): unknown {
    return this.sandbox.requestCopy("inside", "(code, tools, name, args) => tools.view[name](...args)", [tool, args]);
  }
}
