// Compares what a view shows with the state of the game.
import { show, wrapped, type Failure, type Screen } from "rollcall/testing";
import { POSITIONS, selectionText, type GameState } from "./program.js";

/** A part of the game that the screen must show. */
export type Part = "score" | "dice" | "selection";

/** The selections that each appearance has stood for. One appearance for two selections shows neither. */
export type Appearances = Map<string, string>;

export function screenProblems(screen: Screen, state: GameState, seen: Appearances): Map<Part, Failure> {
  // Between rounds the dice mean nothing, so a view may show anything in their place.
  const isInRound = state.throws > 0;
  const problems: [Part, Failure | undefined][] = [
    ["score", scoreProblem(screen, state)],
    ["dice", isInRound ? diceProblem(screen, state) : undefined],
    ["selection", isInRound ? selectionProblem(screen, state, seen) : undefined],
  ];
  return new Map(problems.filter((entry): entry is [Part, Failure] => entry[1] !== undefined));
}

function scoreProblem({ text }: Screen, { score }: GameState): Failure | undefined {
  if (text.match(/\d+/g)?.some((digits) => Number(digits) === score)) return undefined;
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  return {
    Expected: `the score, ${score}, on the screen`,
    Got: lines.length === 0 ? "no text at all" : wrapped(lines.map((line) => show(line.trim()))),
    hint: "Put {game.getScore()} inside a Text, with its brackets.",
  };
}

function diceProblem({ dice }: Screen, state: GameState): Failure | undefined {
  const values = dice.map(({ value }) => value);
  if (values.length === state.dice.length && values.every((value, index) => value === state.dice[index]))
    return undefined;
  const isReordered = values.toSorted().join() === state.dice.toSorted().join();
  const isShort = values.length !== state.dice.length;
  return {
    Expected: `five DieViews that show ${state.dice.join(" ")}`,
    Got: values.length === 0 ? "no DieView" : values.map(show).join(" "),
    hint: isShort
      ? "Make one of the kit's DieViews for each face in game.getDice(). With map and { }, remember to return it."
      : `Give each DieView its face from game.getDice(), ${isReordered ? "in the same order" : "as a number, unchanged"}.`,
  };
}

function selectionProblem({ dice, appearance }: Screen, state: GameState, seen: Appearances): Failure | undefined {
  if (dice.length === 0) return { Expected: "five DieViews", Got: "no DieView", hint: "Show the dice first." };
  const Expected = `the screen shows ${selectionText(state.selected)}`;
  const hint = "Give each DieView selected={game.isSelected(index)}.";
  const marked = POSITIONS.filter((index) => dice[index]?.selected);
  if (marked.length > 0) {
    if (marked.join() === state.selected.filter((index) => index < dice.length).join()) return undefined;
    const isInverted = POSITIONS.every((index) => marked.includes(index) !== state.selected.includes(index));
    const meaning = isInverted ? " A selected die is one that will be thrown, not one that is kept." : "";
    return { Expected, Got: `it shows ${selectionText(marked)}`, hint: hint + meaning };
  }
  const earlier = seen.get(appearance) ?? selectionText(state.selected);
  seen.set(appearance, earlier);
  return earlier === selectionText(state.selected)
    ? undefined
    : { Expected, Got: `it looks just as it did with ${earlier}`, hint };
}
