// Takes a view through a scripted game, and notes the first thing that goes wrong with each of its jobs.
import { explain, fail, outcomeOf, type Failure, type Rows } from "rollcall/testing";
import { POSITIONS, selectionText, wrapped, type Move } from "./poker-program.js";
import { screenProblems, type Appearances, type Facet } from "./screen-problems.js";
import type { GameState, StandInKind } from "./stand-in.js";
import { Table } from "./table.js";

type Action = "throw" | "score" | "toggle";
export type Job = Facet | "waiting" | `${Action} control` | `redraw after ${Action}`;

/** The state that a game starts in, and then each move with what it changes. */
export interface Story {
  start: Partial<GameState>;
  steps: [Move, Partial<GameState>][];
}

export interface Findings {
  /** For each job that went wrong, a way to fail the check with that, and with another hint if one is given. */
  problems: Map<Job, (hint?: string) => never>;
  /** What was wrong with the very first screen. */
  atStart: Set<Facet>;
  /** The walk could not go on, so no job is known to be done. */
  stoppedBy?: Error;
}

const NEW_GAME: GameState = {
  score: 100,
  dice: [1, 2, 3, 4, 5],
  throws: 0,
  selected: POSITIONS,
  canThrow: true,
  isOver: false,
};
const MOST_WALKS = 6;
const REDRAW_HINT =
  "The game changed, but the screen did not follow. React draws again only when its state gets a new value, " +
  "so set some state after each move, and read the game afresh each time the view is drawn.";

/** Walks with each kind of stand-in until one finds nothing wrong, and returns what the most successful found. */
export function bestWalk(story: Story, kinds: StandInKind[], { looksAtScreen = true } = {}): Findings {
  const badness = ({ problems, stoppedBy }: Findings): number => (stoppedBy ? Infinity : problems.size);
  const walks: Findings[] = [];
  const shortcuts = new Set<string>();
  const look: typeof screenProblems = looksAtScreen ? screenProblems : () => new Map();
  const queue = [...kinds];
  for (const kind of queue) {
    const findings: Findings = { problems: new Map(), atStart: new Set() };
    const known = shortcuts.size;
    const outcome = outcomeOf(() => walk(story, (start) => new Table(kind, start, shortcuts), look, findings));
    walks.push(outcome.passed ? findings : { ...findings, stoppedBy: outcome.error });
    if (badness(walks.at(-1)!) === 0) break;
    // A shortcut was taken for the plain control, so this kind deserves another walk.
    if (shortcuts.size > known && queue.length < MOST_WALKS) queue.splice(walks.length, 0, kind);
  }
  // When every walk is stopped, the hollow stand-in's reason is the one that cannot be the model's fault.
  return (
    walks.find((found) => !found.stoppedBy && walks.every((other) => badness(found) <= badness(other))) ?? walks.at(-1)!
  );
}

/** Fails as the walk did at the first of these jobs that went wrong. */
export function checkJobs({ problems, stoppedBy }: Findings, ...jobs: Job[]): void {
  for (const [job, failWith] of problems) if (jobs.includes(job)) failWith();
  if (stoppedBy) throw stoppedBy;
}

function walk(
  { start, steps }: Story,
  setTable: (start: GameState) => Table,
  look: typeof screenProblems,
  { problems, atStart }: Findings,
): void {
  const pressed: string[] = [];
  const seen: Appearances = new Map();
  let state = { ...NEW_GAME, ...start };
  const story = (): Rows => ({ Pressed: wrapped(pressed) || "nothing yet", Game: stateText(table.state) });
  const note = (job: Job, problem: Failure | undefined, rows = story()): void => {
    if (!problem || problems.has(job)) return;
    problems.set(job, (hint = problem.hint) => {
      explain(rows);
      return fail({ ...problem, hint, at: "PokerDiceView" });
    });
  };
  const showAfresh = (): Map<Facet, Failure> => {
    explain(story());
    note("waiting", table.show());
    const found = look(table.screen, table.state, seen);
    for (const [facet, problem] of found) note(facet, problem);
    return found;
  };

  explain({});
  const table = setTable(state);
  for (const facet of showAfresh().keys()) atStart.add(facet);

  let previous: Action | undefined;
  for (const [move, change] of steps) {
    const action = typeof move === "number" ? "toggle" : move;
    state = { ...state, ...change };
    explain({ Game: stateText(table.state), Pressed: controlName(move) });
    let press = outcomeOf(() => table.press(move, state));
    if (press.passed && press.value && previous && table.isUnmoved) {
      // A control that is only out of date is the fault of the move before.
      const problem = { ...press.value, hint: REDRAW_HINT };
      const rows = story();
      showAfresh();
      press = outcomeOf(() => table.press(move, state));
      if (press.passed && !press.value) note(`redraw after ${previous}`, problem, rows);
    }
    previous = action;
    if (table.isLetDown) return;
    if (press.passed && !press.value) {
      pressed.push(controlName(move));
      const stale = look(table.screen, table.state, seen);
      if ([...stale.keys()].every((facet) => problems.has(facet))) continue;
      // What a fresh view gets right was only not drawn again.
      const lasting = showAfresh();
      for (const [facet, problem] of stale) {
        if (!lasting.has(facet)) note(`redraw after ${action}`, { ...problem, hint: REDRAW_HINT });
      }
      continue;
    }
    if (press.passed) note(`${action} control`, press.value);
    else if (!problems.has(`${action} control`)) {
      problems.set(`${action} control`, () => {
        throw press.error;
      });
    }
    // A press that makes no move shows no move either.
    if (!problems.has(`redraw after ${action}`))
      problems.set(`redraw after ${action}`, problems.get(`${action} control`)!);
    pressed.push(controlName(move));
    if (table.isUnmoved) table.makeMove(move);
    if (table.isLetDown) return;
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
