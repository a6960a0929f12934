// Takes a view through a scripted game, and notes the first thing that goes wrong with each of its jobs.
import {
  explain,
  fail,
  once,
  outcomeOf,
  passes,
  resultOf,
  rule,
  voidCheck,
  wrapped,
  type Failure,
  type Rows,
} from "rollcall/testing";
import { Controls } from "./controls.js";
import { loadProgram, POSITIONS, selectionText, type GameState, type Move } from "./program.js";
import { screenProblems, type Appearances, type Part } from "./screen.js";
import type { StandInKind } from "./view.sandbox.js";

type Action = "throw" | "score" | "toggle";
type Job = Part | "waiting" | `${Action} control` | `redraw after ${Action}`;
/** A move, and what it changes in the game. */
type Step = [Move, Partial<GameState>];

/** What to charge a failure to and tell the student, in place of what its job would. */
type Charge = Pick<Failure, "hint" | "severity"> & { rule?: string };

/** How a view did in a scripted game. */
interface Playthrough {
  /** For each job that went wrong, a way to fail the check with that, under its rule or another. */
  problems: Map<Job, (instead?: Charge) => never>;
  /** What was wrong with the very first screen. */
  atStart: Set<Part>;
  /** The game could not go on, so no job is known to be done. */
  stoppedBy?: Error;
}

const NEW_GAME = { dice: [1, 2, 3, 4, 5], throws: 0, selected: POSITIONS, canThrow: true, isOver: false };
const RULES: Record<Job, string> = {
  waiting: "throw-button",
  "throw control": "throw-button",
  "score control": "score-button",
  "toggle control": "toggling",
  dice: "dice-shown",
  score: "score-shown",
  selection: "selection-shown",
  "redraw after throw": "redraw",
  "redraw after toggle": "redraw",
  "redraw after score": "redraw",
};
const MOST_TRIES = 6;
const REDRAW_HINT =
  "The game changed, but the screen did not follow. React draws again only when its state gets a new value, " +
  "so set some state after each move, and read the game afresh each time the view is drawn.";

export const thrown = (throws: number, dice: number[], change?: Partial<GameState>): Step => [
  "throw",
  { throws, dice, selected: [], canThrow: false, ...change },
];
export const toggled = (die: number, ...selected: number[]): Step => [die, { selected, canThrow: selected.length > 0 }];
export const scored = (score: number, change?: Partial<GameState>): Step => [
  "score",
  { score, throws: 0, selected: POSITIONS, canThrow: true, ...change },
];

/** A round of three throws, in which every die is toggled. */
export const ordinaryRound = once(() => {
  const steps = [
    thrown(1, [2, 5, 6, 3, 1], { score: 90 }),
    ...[toggled(0, 0), toggled(1, 0, 1), toggled(0, 1), toggled(3, 1, 3), toggled(4, 1, 3, 4)],
    thrown(2, [2, 4, 6, 4, 4]),
    toggled(2, 2),
    thrown(3, [2, 4, 2, 4, 4]),
    scored(102),
  ];
  return playScript(100, steps, { kinds: ["overridden", "untouched", "hollow"] });
});

/** A round that no rules could give: the scores jump, kept dice change, and dice select themselves. */
export function oddRound([first, second, third, last]: number[]): Playthrough {
  return playScript(first, [
    thrown(1, [5, 1, 4, 4, 2], { score: second, selected: [1, 3], canThrow: true }),
    toggled(0, 0, 4),
    thrown(2, [3, 6, 2, 1, 6], { score: third }),
    scored(last),
  ]);
}

/** A hollow stand-in never asks the student's model for its dice, so only another game can. */
const asksAnotherGame = once((): boolean => {
  const controls = new Controls("hollow", { ...NEW_GAME, score: 100, throws: 1 }, new Set());
  const calls = controls.program.spy("PokerDiceGame.getDice");
  return passes(() => controls.show()) && calls.length > 0;
});

/** Such a view fails every job, for that one reason. */
export function showsAnotherGame(): boolean {
  return ordinaryRound().problems.has("throw control") && resultOf(asksAnotherGame) === true;
}

/** Fails at the first of these jobs that went wrong, under that job's rule. */
export function expectJobsDone({ problems, stoppedBy }: Playthrough, jobs: Job[], severity?: "fragile"): void {
  for (const [job, failWith] of problems) {
    if (!jobs.includes(job)) continue;
    failWith(showsAnotherGame() ? { rule: "given-game", severity: "wrong" } : { severity });
  }
  if (stoppedBy) throw stoppedBy;
}

/** Judges an odd round by the jobs that the view does well in an ordinary one, so that no mistake costs twice. */
export function expectFollowsStandIn(odd: Playthrough, ...jobs: Job[]): void {
  // Scoring is no odder here than in any game, so a Score button that does not work is counted under view.
  const isScoreButton = (job: Job): boolean => job === "redraw after score" && odd.problems.has("score control");
  const failed = jobs.filter((job) => odd.problems.has(job) && !isScoreButton(job));
  if (failed.length === 0 && !odd.stoppedBy) return;
  const { problems, atStart, stoppedBy } = ordinaryRound();
  // A view that crashes pays for that under view. One that is not there has separated nothing.
  const isUnwritten = () => !loadProgram().has("PokerDiceView") || stoppedBy?.message.includes("is not written yet");
  if (odd.stoppedBy && (!stoppedBy || isUnwritten())) throw odd.stoppedBy;
  const isOwnFault = (job: Job): boolean =>
    !problems.has(job) || (job === "score" && odd.atStart.has(job) && !atStart.has(job));
  // A view that makes moves as it is drawn gets out of step with any script.
  const job = problems.has("waiting") ? undefined : failed.find(isOwnFault);
  const hint = "Show what getScore, getDice and isSelected answer, each time. Work out none of it in the view.";
  if (job)
    odd.problems.get(job)!({ rule: showsAnotherGame() ? "given-game" : "asks-the-model", severity: "design", hint });
  if (problems.has("score") && problems.has("dice") && !stoppedBy) expectJobsDone(odd, failed);
  voidCheck("The view gets this wrong in an ordinary game too, which is counted under view.");
}

/** Plays with each kind of stand-in until one finds nothing wrong, and returns the playthrough that went best. */
export function playScript(
  score: number,
  steps: Step[],
  { kinds = ["overridden", "hollow"] as StandInKind[], looksAtScreen = true } = {},
): Playthrough {
  const badness = ({ problems, stoppedBy }: Playthrough): number => (stoppedBy ? Infinity : problems.size);
  const tries: Playthrough[] = [];
  const shortcuts = new Set<string>();
  for (const kind of kinds) {
    const found: Playthrough = { problems: new Map(), atStart: new Set() };
    const known = shortcuts.size;
    explain({});
    const outcome = outcomeOf(() =>
      play(new Controls(kind, { ...NEW_GAME, score }, shortcuts), steps, looksAtScreen, found),
    );
    if (!outcome.passed) found.stoppedBy = outcome.error;
    if (badness(found) === 0) return found;
    tries.push(found);
    // A shortcut was taken for the plain control, so this kind deserves another try.
    if (shortcuts.size > known && kinds.length < MOST_TRIES) kinds.splice(tries.length, 0, kind);
  }
  // When every try is stopped, the hollow stand-in's reason is the one that cannot be the model's fault.
  const least = Math.min(...tries.map(badness));
  return tries.find((found) => !found.stoppedBy && badness(found) === least) ?? tries.at(-1)!;
}

function play(controls: Controls, steps: Step[], looksAtScreen: boolean, { problems, atStart }: Playthrough): void {
  const pressed: string[] = [];
  const seen: Appearances = new Map();
  let { state } = controls;
  const look = (): Map<Part, Failure> =>
    looksAtScreen ? screenProblems(controls.screen, controls.state, seen) : new Map();
  const rowsNow = (): Rows => ({ Pressed: wrapped(pressed) || "nothing yet", Game: stateText(controls.state) });
  const note = (job: Job, problem: Failure | undefined, rows = rowsNow()): void => {
    if (!problem || problems.has(job)) return;
    problems.set(job, ({ rule: id = RULES[job], hint = problem.hint, severity = problem.severity } = {}) => {
      rule(id);
      // A fault that is only in looks is no worse in any particular game.
      if (problem.severity === "minor") severity = "minor";
      explain(rows);
      return fail({ ...problem, hint, severity, at: "PokerDiceView" });
    });
  };
  const showAfresh = (): Map<Part, Failure> => {
    explain(rowsNow());
    note("waiting", controls.show());
    const found = look();
    for (const [part, problem] of found) note(part, problem);
    return found;
  };

  for (const part of showAfresh().keys()) atStart.add(part);

  let previous: Action | undefined;
  for (const [move, change] of steps) {
    const action = typeof move === "number" ? "toggle" : move;
    state = { ...state, ...change };
    explain({ Game: stateText(controls.state), Pressed: controlName(move) });
    let press = outcomeOf(() => controls.press(move, state));
    if (press.passed && press.value && previous && controls.isUnmoved) {
      // A control that is only out of date is the fault of the move before.
      const problem = { ...press.value, hint: REDRAW_HINT };
      const rows = rowsNow();
      showAfresh();
      press = outcomeOf(() => controls.press(move, state));
      if (press.passed && !press.value) note(`redraw after ${previous}`, problem, rows);
    }
    previous = action;
    if (controls.awaitsSilentModel) return;
    if (press.passed && !press.value) {
      pressed.push(controlName(move));
      const stale = look();
      if ([...stale.keys()].every((part) => problems.has(part))) continue;
      // What a fresh view gets right was only not drawn again.
      const lasting = showAfresh();
      for (const [part, problem] of stale) {
        if (!lasting.has(part)) note(`redraw after ${action}`, { ...problem, hint: REDRAW_HINT });
      }
      continue;
    }
    // With no die that can be toggled, there is no second throw.
    const isCentral = action === "toggle" && !pressed.some((name) => name.startsWith("die"));
    if (press.passed) note(`${action} control`, { ...(isCentral && { severity: "central" }), ...press.value });
    else if (!problems.has(`${action} control`)) {
      problems.set(`${action} control`, () => {
        rule(RULES[`${action} control`]);
        throw press.error;
      });
    }
    // A press that makes no move shows no move either.
    if (!problems.has(`redraw after ${action}`))
      problems.set(`redraw after ${action}`, problems.get(`${action} control`)!);
    pressed.push(controlName(move));
    if (controls.isUnmoved) controls.makeMove(move);
    if (controls.awaitsSilentModel) return;
    showAfresh();
  }
}

function controlName(move: Move): string {
  return move === "throw" ? "Throw" : move === "score" ? "Score" : `die ${move}`;
}

function stateText({ score, dice, throws, selected }: GameState): string {
  if (throws === 0) return `score ${score}, between rounds`;
  return `score ${score}, dice ${dice.join(" ")} after throw ${throws}, ${selectionText(selected)}`;
}
