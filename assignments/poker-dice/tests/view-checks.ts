import { explain, fail, once, outcomeOf, shownView, voidCheck } from "rollcall/testing";
import { loadPoker, POSITIONS } from "./poker-program.js";
import type { Facet } from "./screen-problems.js";
import type { GameState } from "./stand-in.js";
import { bestWalk, checkJobs, type Findings, type Job, type Story } from "./walk.js";

type Step = Story["steps"][number];

export const thrown = (throws: number, dice: number[], change: Partial<GameState> = {}): Step => [
  "throw",
  { throws, dice, selected: [], canThrow: false, ...change },
];
export const toggled = (die: number, ...selected: number[]): Step => [die, { selected, canThrow: selected.length > 0 }];
export const scored = (score: number, change: Partial<GameState> = {}): Step => [
  "score",
  { score, throws: 0, selected: POSITIONS, canThrow: true, ...change },
];

/** A round of three throws, in which every die is toggled. */
export const ordinaryRound = once(() => {
  const steps = [
    thrown(1, [2, 5, 6, 3, 1], { score: 90 }),
    toggled(0, 0),
    toggled(1, 0, 1),
    toggled(0, 1),
    toggled(3, 1, 3),
    toggled(4, 1, 3, 4),
    thrown(2, [2, 4, 6, 4, 4]),
    toggled(2, 2),
    thrown(3, [2, 4, 2, 4, 4]),
    scored(102),
  ];
  return bestWalk({ start: {}, steps }, ["overridden", "untouched", "hollow"]);
});

/** A round that no rules could give: the scores jump, kept dice change, and dice select themselves. */
export function oddRound([first, second, third, last]: number[]): Findings {
  const steps = [
    thrown(1, [5, 1, 4, 4, 2], { score: second, selected: [1, 3], canThrow: true }),
    toggled(0, 0, 4),
    thrown(2, [3, 6, 2, 1, 6], { score: third }),
    scored(last),
  ];
  return bestWalk({ start: { score: first }, steps }, ["overridden", "hollow"]);
}

const ASK_HINT = "Show what getScore, getDice and isSelected answer, each time. Work out none of it in the view.";

/** Judges the odd round by the jobs that the view does well in an ordinary one, so that no mistake costs twice. */
export function checkFollowsStandIn(odd: Findings, facets: Facet[], alsoRedraws = false): void {
  const redraws: Job[] = alsoRedraws ? ["redraw after throw", "redraw after toggle", "redraw after score"] : [];
  const failed = [...facets, ...redraws].filter((job) => odd.problems.has(job));
  if (failed.length === 0 && !odd.stoppedBy) return;
  const ordinary = ordinaryRound();
  if (odd.stoppedBy && (!ordinary.stoppedBy || isNotWritten(ordinary.stoppedBy))) throw odd.stoppedBy;
  const showsNothing = ordinary.problems.has("score") && ordinary.problems.has("dice");
  const isOwnFault = (job: Job): boolean =>
    !ordinary.problems.has(job) || (job === "score" && odd.atStart.has(job) && !ordinary.atStart.has(job));
  // A view that makes moves as it is drawn gets out of step with any script.
  const job = ordinary.problems.has("waiting") ? undefined : failed.find(isOwnFault);
  if (job) odd.problems.get(job)!(ASK_HINT);
  if (showsNothing && !ordinary.stoppedBy) checkJobs(odd, ...failed);
  voidCheck("The view gets this wrong in an ordinary game too, which is counted under view.");
}

/** A view that crashes has made one mistake, and pays for it under view. One that is not there has separated nothing. */
function isNotWritten(failure: Error): boolean {
  return !loadPoker().has("PokerDiceView") || failure.message.includes("is not written yet");
}

export function checkMain(): void {
  const poker = loadPoker();
  const canMakeGame = outcomeOf(() => new (loadPoker().code.PokerDiceGame)()).passed;
  if (!canMakeGame && poker.has("main")) voidCheck("main cannot be tried until new PokerDiceGame() works.");
  explain({ Tried: "main()", Expected: "it shows a PokerDiceView of a new game" });
  const shown: { hasGame: boolean; isCalledDirectly: boolean }[] = [];
  poker.inside(
    (code, tools, report) => {
      let isCalledDirectly = true;
      // The view is checked by itself, so here it only says what it was given.
      tools.swap("PokerDiceView", (props) => {
        report(props?.game instanceof code.PokerDiceGame, isCalledDirectly);
        return null;
      });
      const result = code.main();
      isCalledDirectly = false;
      return result;
    },
    (hasGame: boolean, isCalledDirectly: boolean) => void shown.push({ hasGame, isCalledDirectly }),
  );
  const view = shownView(poker);
  const failure = { hint: "Make a game with new, then call showView(<PokerDiceView game={game} />).", at: "main" };
  if (!view) fail({ Got: "it never called showView", ...failure });
  if (shown.length === 0 && view.screen.buttons.length === 0) fail({ Got: "it showed something else", ...failure });
  if (shown.some(({ hasGame }) => !hasGame)) fail({ Got: "the view's game was not a PokerDiceGame", ...failure });
  if (shown.some(({ isCalledDirectly }) => isCalledDirectly)) {
    fail({ Got: "it called PokerDiceView as a plain function, so React cannot draw it again", ...failure });
  }
}
