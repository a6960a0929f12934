// getTurn and nextRound.
import { explain, fail, once, outcomeOf, show } from "rollcall/testing";
import { loadPretending } from "./pretending-turns.js";
import { requireMethods } from "./yahtzee-program.js";

const GET_TURN = "Yahtzee.getTurn";

export function checkFirstTurn(): void {
  const game = loadPretending();
  explain({ Tried: "getTurn() twice on a new Yahtzee", Expected: "the same Turn both times" });
  requireMethods(game, "Yahtzee", "getTurn");
  const { other, isTurn, isSame } = game.inside((code) => {
    const yahtzee = new code.Yahtzee();
    const turn = yahtzee.getTurn();
    const isTurn = turn instanceof code.Turn;
    return { other: isTurn ? undefined : turn, isTurn, isSame: turn === yahtzee.getTurn() };
  });
  if (!isTurn)
    fail({ Got: show(other), hint: "A new Yahtzee must make its first Turn, and keep it in a field.", at: GET_TURN });
  if (!isSame)
    fail({
      Got: "two different Turns",
      hint: "getTurn only returns the field. nextRound makes the Turns.",
      at: GET_TURN,
    });
}

export function checkNextRound(): void {
  const game = loadPretending();
  explain({ Tried: "nextRound(), then getTurn(), ten times over", Expected: "a new Turn each time" });
  requireMethods(game, "Yahtzee", "nextRound", "getTurn");
  const rounds = game.inside((code, tools) => {
    const yahtzee = new code.Yahtzee();
    const seen = new Set<unknown>();
    try {
      seen.add(yahtzee.getTurn());
    } catch {
      // A missing first Turn has its own check.
    }
    return tools.repeat(10, () => {
      yahtzee.nextRound();
      const turn = yahtzee.getTurn();
      const kind = !(turn instanceof code.Turn) ? "no Turn" : seen.has(turn) ? "the same Turn as before" : "new";
      seen.add(turn);
      return kind;
    });
  });
  const wrong = rounds.findIndex((kind) => kind !== "new");
  if (wrong < 0) return;
  const hint = "nextRound must make a new Turn, and put it in the field that getTurn returns.";
  fail({ Got: `${rounds[wrong]}, after call ${wrong + 1}`, hint, at: "Yahtzee.nextRound" });
}

export const areRoundsSound = once((): boolean =>
  [checkFirstTurn, checkNextRound].every((check) => outcomeOf(check).passed),
);
