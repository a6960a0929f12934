// The game that a view is given while it is checked. It answers from a script, so the model's mistakes do not show.
import { inSandbox } from "rollcall/testing";
import type { Code, Game, GameState } from "./program.js";

type Methods = Record<string, (this: unknown, ...args: never[]) => unknown>;

/**
 * How much of the student's model takes part.
 * - `overridden`: the model with its nine methods overridden. Its own moves still run, so that it tells its listeners.
 * - `untouched`: the model answers for itself. This suits a view that reads its fields.
 * - `hollow`: the model is not even constructed. This suits a model that crashes or never finishes.
 */
export type StandInKind = "overridden" | "untouched" | "hollow";

interface Script {
  /** Given the stand-in itself, where a result would only be a copy. */
  onMade(game: Game): void;
  /** Told of each move, such as `toggle(2)`. Returns the state that it leads to, or nothing to refuse it. */
  onMove(call: string): GameState | undefined;
  /** Told what an untouched model's dice show after a move. */
  onDice(dice: string): void;
  /** Told when the view has given the model a listener, and the model's own move changed nothing to tell it of. */
  onSilence(): void;
}

const { code, tools } = inSandbox<Code>();

export function makeStandIn(kind: StandInKind, hasModel: boolean, start: GameState, script: Script): void {
  const { onMade, onMove, onDice, onSilence } = script;
  const Model = (hasModel || kind !== "hollow" ? code.PokerDiceGame : class {}) as unknown as new () => Methods;
  const own: Methods = Object.create(Model.prototype);

  let state = start;
  let isAskingModel = false;
  /** The model's own move must find the old state as it starts, and its listeners the new one. */
  let pending: { next: GameState; ownBefore: string } | undefined;

  const answers: Methods = {
    getScore: () => state.score,
    getDice: () => [...state.dice],
    getThrowsTaken: () => state.throws,
    isSelected: (index: number) => state.selected.includes(index),
    canThrow: () => state.canThrow,
    isOver: () => state.isOver,
  };

  function ownState(game: unknown): string {
    isAskingModel = true;
    const facts = [own.getScore, own.getThrowsTaken].map((method) => attempt(() => method.call(game)));
    const selection = [0, 1, 2, 3, 4].map((index) => attempt(() => own.isSelected.call(game, index as never)));
    isAskingModel = false;
    return `${facts},${selection}`;
  }

  const overrides: Methods = {};
  for (const name of Object.keys(answers)) {
    overrides[name] = function (...args) {
      if (kind === "untouched" || isAskingModel) return own[name].apply(game ?? this, args);
      if (pending && ownState(game) !== pending.ownBefore) [state, pending] = [pending.next, undefined];
      return answers[name](...args);
    };
  }

  let isMoving = false;
  for (const name of ["toggle", "throwDice", "scoreHand"]) {
    overrides[name] = function (...args) {
      // A move that the model makes from its constructor or from another move is its own business.
      if (isMoving || !game) return own[name].apply(game ?? this, args);
      const next = onMove(`${name}(${name === "toggle" ? JSON.stringify(args[0]) : ""})`);
      if (!next) return;
      isMoving = true;
      if (kind === "overridden") pending = { next, ownBefore: ownState(game) };
      if (kind !== "hollow") attempt(() => own[name].apply(game, args));
      if (pending && ownState(game) === pending.ownBefore && countFunctions(game) > functionsAtStart) onSilence();
      if (kind === "untouched") onDice(String(own.getDice.call(game)));
      [state, pending, isMoving] = [next, undefined, false];
    };
  }

  let game: Methods | undefined = undefined;
  class StandIn extends Model {}
  if (kind === "hollow") {
    for (const name of Object.getOwnPropertyNames(Model.prototype)) {
      if (typeof Object.getOwnPropertyDescriptor(Model.prototype, name)?.value !== "function") continue;
      (StandIn.prototype as Methods)[name] = (...args) => attempt(() => own[name].apply(game, args));
    }
  }
  Object.assign(StandIn.prototype, overrides);
  const made: Methods = kind === "hollow" ? Object.create(StandIn.prototype) : new StandIn();
  // A method that is written as an arrow sits on the object itself. A bound one already leads to the override.
  for (const name of Object.keys(overrides)) {
    if (Object.hasOwn(made, name) && !made[name].name.startsWith("bound ")) own[name] = made[name];
    made[name] = overrides[name];
  }
  game = made;
  const functionsAtStart = countFunctions(game);
  onMade(made as unknown as Game);
}

function attempt(work: () => unknown): unknown {
  try {
    return work();
  } catch {
    return "";
  }
}

/** More of them in a model than at first means that the view has given it a listener. */
function countFunctions(value: unknown, depth = 3): number {
  if (typeof value === "function") return 1;
  if (typeof value !== "object" || value === null || depth === 0) return 0;
  const parts = value instanceof Set || value instanceof Map ? [...value.values()] : Object.values(value);
  return parts.reduce((count: number, part) => count + countFunctions(part, depth - 1), 0);
}

/** What main gave to PokerDiceView, each time that it was called. */
const viewCalls: { hasGame: boolean; isDirect: boolean }[] = [];

/** The view is checked by itself, so here it only notes what it was given. */
export function runMain(): unknown {
  let isDirect = true;
  tools.swap("PokerDiceView", (props) => {
    viewCalls.push({ hasGame: props?.game instanceof code.PokerDiceGame, isDirect });
    return null;
  });
  const result = code.main();
  isDirect = false;
  return result;
}

export function callsOfView(): typeof viewCalls {
  return viewCalls;
}
