// main, judged by playing: which Turn is on the canvas after each event?
import { explain, fail, likelyInputs, OTHER_KEYS, type CanvasInput, type Tools } from "rollcall/testing";
import { canFollowDrawing } from "./caption-checks.js";
import { loadPretending } from "./pretending-turns.js";
import { areRoundsSound } from "./round-checks.js";
import type { Code, Game, Rig } from "./yahtzee-program.js";

declare const rig: Rig;

function startMain(): Game {
  const hasWorkingGame = areRoundsSound() && canFollowDrawing();
  const game = loadPretending();
  if (!hasWorkingGame) {
    game.inside((_code, tools) => {
      let round = {};
      tools.swap("Yahtzee.nextRound", () => void (round = {}));
      tools.swap("Yahtzee.draw", () => void rig.drawn.push(round));
    });
  }
  explain({ Tried: "main()", Expected: "it starts a game whose onDraw draws the dice" });
  game.run();
  if (game.canvas.state() === "not started") {
    fail({
      Got: "startGame was not called",
      hint: "Make a Yahtzee, and call startGame as the spec shows.",
      at: "main",
    });
  }
  return game;
}

export function checkShowsTheGame(): void {
  const { drew, steadyAfter } = startMain().inside((_code, tools) => {
    const shownBy = (event: () => unknown): object | undefined => {
      rig.drawn = [];
      event();
      return rig.drawn[0];
    };
    const first = shownBy(tools.canvas.frame);
    const steady = (event: () => unknown): boolean => tools.repeat(12, () => shownBy(event) === first).every(Boolean);
    return {
      drew: first !== undefined,
      steadyAfter: { frames: steady(tools.canvas.frame), ticks: steady(tools.canvas.tick) },
    };
  });
  if (!drew) fail({ Got: "onDraw drew no dice", hint: "In onDraw, call draw() on your Yahtzee.", at: "main" });
  explain({ Tried: "main(), with no click and no key", Expected: "the dice stay as they are" });
  if (!steadyAfter.frames) {
    const hint = "onDraw is called again and again, and must only draw. Make the Yahtzee once, before startGame.";
    fail({ Got: "each drawing showed another Turn", hint, at: "main" });
  }
  if (!steadyAfter.ticks)
    fail({ Got: "they were thrown again as time passed", hint: "This game needs no onTick.", at: "main" });
}

export function checkStartsNextRound(): void {
  const [game, fresh] = [startMain(), startMain()];
  explain({ Tried: "main(), and then clicks and keys", Expected: "a click or a key brings the dice of a new round" });
  if (!game.canvas.handles("onClick") && !game.canvas.handles("onKey")) {
    const hint = "Add an onClick or an onKey that calls nextRound().";
    fail({ Got: "startGame was given no onClick and no onKey", hint, at: "main" });
  }
  const hint = "Write () => game.nextRound(), with the arrow and the brackets, for the game that onDraw draws.";
  // Any one key will do, and a game may want the click on a button or on a die.
  const inputs = [...likelyInputs(game.canvas.frame()), ...OTHER_KEYS];
  if (!game.inside(someEventStartsRounds, inputs)) fail({ Got: "no new round was drawn", hint, at: "main" });
  if (fresh.inside(callsNextRoundWithoutGame))
    fail({ Got: "one of them calls nextRound without its game", hint, at: "main" });
}

/** `onClick: game.nextRound` loses the game, unless nextRound is an arrow function, which keeps its own. */
function callsNextRoundWithoutGame(code: Code, { canvas, intercept }: Tools): boolean {
  let isWithoutGame = false;
  intercept("Yahtzee.nextRound", (_args, self) => void (isWithoutGame ||= !(self instanceof code.Yahtzee)));
  canvas.click(40, 12);
  canvas.press(" ");
  return isWithoutGame && !Object.hasOwn(new code.Yahtzee(), "nextRound");
}

function someEventStartsRounds(code: Code, { canvas }: Tools, inputs: CanvasInput[]): boolean {
  function shownBy(event: () => unknown): object | undefined {
    rig.drawn = [];
    event();
    return rig.drawn[0];
  }
  function startsRound(event: () => unknown): boolean {
    // The last try may have hit a button that quits.
    if (canvas.state() === "stopped") code.main();
    const before = shownBy(canvas.frame);
    const after = shownBy(event);
    return after !== undefined && after !== before;
  }

  return inputs.some((input) => {
    const event = (): unknown => (typeof input === "string" ? canvas.press(input) : canvas.click(input.x, input.y));
    return startsRound(event) && startsRound(event);
  });
}
