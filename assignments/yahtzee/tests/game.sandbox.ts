// Plays Yahtzee and main, with Turns that answer rightly and draw without crashing, whatever the student's do.
import { inSandbox, type CanvasInput, type Drawing } from "rollcall/testing";
import type { Code, Throw, Yahtzee } from "./program.js";
import { chooseFaces } from "./turn.sandbox.js";

export interface DrawnRound {
  texts: Extract<Drawing, { kind: "text" }>[];
  drewDice: boolean;
  /** It went through Turn.draw or Dice.draw, so that one round can be told from another. */
  isTraced: boolean;
  drewThisRound: boolean;
  keptTheRound: boolean;
}

const { code, tools } = inSandbox<Code>();
const { canvas } = tools;

/** What every Turn says that it holds, whatever its dice show. */
let claimed: string;
/** The Turns that were drawn, or the Dice where no Turn was asked. */
let drawn: object[] = [];

/** A bonus that was never started has no `spellings`, and gets no stand-in. Calling it is the caption's own mistake. */
export function useWorkingTurns(first: Throw, spellings: Record<string, unknown> | undefined): void {
  claimed = first.name;
  chooseFaces(first.faces, 1);
  tools.swap("Turn.isYahtzee", () => claimed === "Yahtzee");
  if (spellings) tools.swap("Turn.determineCombination", () => spellings[claimed]);

  let depth = 0;
  for (const name of ["Turn.draw", "Dice.draw"]) {
    tools.intercept(name, (args, self, original) => {
      if (depth++ === 0) drawn.push(self as object);
      const result = ignoringCrash(() => original.apply(self, args));
      depth--;
      return result;
    });
  }
}

export function useWorkingRounds(): void {
  let round = {};
  tools.swapAll({ "Yahtzee.nextRound": () => void (round = {}), "Yahtzee.draw": () => void drawn.push(round) });
}

/** For a call that has a check of its own. */
export function ignoringCrash(work: () => unknown): unknown {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function getTurnTwice(): { isTurn: boolean; isSame: boolean; instead: unknown } {
  const yahtzee = new code.Yahtzee();
  const turn = yahtzee.getTurn();
  const isTurn = turn instanceof code.Turn;
  return { isTurn, isSame: turn === yahtzee.getTurn(), instead: isTurn ? undefined : turn };
}

export function playRounds(times: number): ("a new Turn" | "the same Turn as before" | "no Turn")[] {
  const yahtzee = new code.Yahtzee();
  const seen = new Set([ignoringCrash(() => yahtzee.getTurn())]);
  return tools.repeat(times, () => {
    yahtzee.nextRound();
    const turn = yahtzee.getTurn();
    if (!(turn instanceof code.Turn)) return "no Turn";
    if (seen.has(turn)) return "the same Turn as before";
    seen.add(turn);
    return "a new Turn";
  });
}

export function drawRounds(throws: Throw[], isOneGame: boolean, areRoundsSound: boolean): DrawnRound[] {
  let yahtzee: Yahtzee;
  return throws.map(({ name, faces }) => {
    claimed = name;
    // A constructor may make a Turn, and then start a round as well.
    chooseFaces(faces, 3);
    if (yahtzee && isOneGame) yahtzee.nextRound();
    else yahtzee = new code.Yahtzee();
    // It may lack a first Turn.
    if (!areRoundsSound) ignoringCrash(() => yahtzee.nextRound());

    const turn = areRoundsSound ? yahtzee.getTurn() : undefined;
    canvas.take();
    drawnBy(() => yahtzee.draw());
    const drawings = canvas.take();
    const images = drawings.filter(({ kind }) => kind === "image");
    return {
      texts: drawings.filter((drawing) => drawing.kind === "text"),
      drewDice: drawn.some((thing) => thing instanceof code.Turn) || Math.max(drawn.length, images.length) >= 5,
      isTraced: drawn.length > 0,
      drewThisRound: !areRoundsSound || drawn.includes(turn!) || !(drawn[0] instanceof code.Turn),
      keptTheRound: !areRoundsSound || yahtzee.getTurn() === turn,
    };
  });
}

function drawnBy(event: () => unknown): object | undefined {
  drawn = [];
  event();
  return drawn[0];
}

export function watchWithoutInput(): { drewDice: boolean; isSteadyOverFrames: boolean; isSteadyOverTicks: boolean } {
  const first = drawnBy(canvas.frame);
  const isSteady = (event: () => unknown): boolean => tools.repeat(12, () => drawnBy(event) === first).every(Boolean);
  return { drewDice: !!first, isSteadyOverFrames: isSteady(canvas.frame), isSteadyOverTicks: isSteady(canvas.tick) };
}

export function someInputStartsRounds(inputs: CanvasInput[]): boolean {
  function startsRound(input: CanvasInput): boolean {
    // The last try may have hit a button that quits.
    if (canvas.state() === "stopped") code.main();
    const before = drawnBy(canvas.frame);
    const after = drawnBy(() => (typeof input === "string" ? canvas.press(input) : canvas.click(input.x, input.y)));
    return after !== undefined && after !== before;
  }
  return inputs.some((input) => startsRound(input) && startsRound(input));
}

/** `onClick: game.nextRound` loses the game, unless nextRound is an arrow function, which keeps its own. */
export function callsNextRoundWithoutGame(): boolean {
  let isWithoutGame = false;
  tools.intercept("Yahtzee.nextRound", (_args, self) => void (isWithoutGame ||= !(self instanceof code.Yahtzee)));
  canvas.click(40, 12);
  canvas.press(" ");
  return isWithoutGame && !Object.hasOwn(new code.Yahtzee(), "nextRound");
}
