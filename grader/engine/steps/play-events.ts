// Once main has started a game or shown a view, its events are typed as words, and its screen is told as text.
import type { Drawing } from "../../../starter/kit/canvas/surface.js";
import type { Assignment } from "../../model/assignment/schema.js";
import type { Ending } from "../../model/steps/recording.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import type { Screen, ViewTools } from "../sandbox/view-tools.js";

const GAME_WAITS: Ending = {
  kind: "waiting",
  message: "The game waits for an event.",
  hint: "Type tick, tick 10, click X Y or key NAME. Enter alone is one tick.",
};
const VIEW_WAITS: Ending = {
  kind: "waiting",
  message: "The view waits for a press.",
  hint: "Type a button's label, or die 1 for the first die.",
};
/** A view with a clock always has another timer waiting. */
const MOST_TIMERS = 60;

interface Player {
  print(text: string): void;
  /** Undefined at the end of input. */
  nextLine(prompt: string, waiting: Ending): string | undefined;
}

export function playEvents(sandbox: Sandbox, kind: Assignment["kind"], player: Player): void {
  playGame(sandbox, player);
  if (kind === "view") playView(sandbox, player);
}

function playGame(sandbox: Sandbox, { print, nextLine }: Player): void {
  const canvas = (tool: string, ...args: unknown[]): unknown => sandbox.requestCopy("canvas", tool, args);
  if (canvas("state") !== "running") return;
  let frame = canvas("frame");
  while (canvas("state") === "running") {
    const words = (frame as Drawing[]).flatMap((drawing) => (drawing.kind === "text" ? drawing.text : []));
    print(`[canvas] ${words.join(" | ")}\n`);
    const line = nextLine("event> ", GAME_WAITS)?.trim();
    if (line === undefined) return;
    const tick = /^(?:tick(?: +(\d{1,3}))?)?$/i.exec(line);
    const click = /^click +(\d+)[ ,]+(\d+)$/i.exec(line);
    const key = /^key +(\S+)$/i.exec(line);
    if (tick) for (let left = Number(tick[1] ?? 1); left > 0; left--) frame = canvas("tick");
    else if (click) frame = canvas("click", Number(click[1]), Number(click[2]));
    else if (key) frame = canvas("press", key[1] === "space" ? " " : key[1]);
    else print("That is no event.\n");
  }
}

function playView(sandbox: Sandbox, { print, nextLine }: Player): void {
  const view = (tool: keyof ViewTools, ...args: unknown[]): unknown =>
    sandbox.requestCopy("inside", "(_code, tools, name, args) => tools.view[name](...args)", [tool, args]);
  while (view("isShowing")) {
    for (let timers = 0; timers < MOST_TIMERS && view("advance"); timers++);
    const { text, dice, buttons } = view("screen") as Screen;
    const faces = dice.map(({ value, selected }) => (selected ? `(${value})` : value));
    print(`[view] ${[faces.join(" "), ...text.split("\n")].filter(Boolean).join(" | ")}\n`);
    const line = nextLine("press> ", VIEW_WAITS)?.trim().toLowerCase();
    if (line === undefined) return;
    const die = Number(/^die +(\d+)$/.exec(line)?.[1]) - 1;
    const button = buttons.findIndex(({ label }) => line !== "" && label.toLowerCase().startsWith(line));
    if (die in dice) view("press", "die", die);
    else if (button >= 0) view("press", "button", button);
    else print("There is no such button or die.\n");
  }
}
