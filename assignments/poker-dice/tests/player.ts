import { explain, fail, firstHint, rule, show, wrapped } from "rollcall/testing";
import { callOf, loadProgram, makeMove, POSITIONS, selectionText } from "./program.js";
import type { Game, Move, PokerProgram } from "./program.js";

type Question = "getScore" | "getThrowsTaken" | "canThrow" | "isOver";

/** A wrong answer is charged to the rule that it breaks, whichever check met it on the way to something else. */
const RULES: Partial<Record<Question, string>> = { getScore: "points", getThrowsTaken: "throws", isOver: "game-over" };

/** Plays one game of the student's model, and keeps the list of calls for a failure to show. */
export class Player {
  private readonly calls = ["new PokerDiceGame()"];
  private readonly game: Game;

  constructor(private readonly program: PokerProgram = loadProgram()) {
    this.explain();
    this.game = new program.code.PokerDiceGame();
  }

  play(...moves: Move[]): this {
    for (const move of moves) {
      this.calls.push(callOf(move));
      this.explain();
      makeMove(this.game, move);
    }
    return this;
  }

  /** Makes this many throws from the start of a round, and makes sure that the model counted them. */
  throwTimes(throws: number): this {
    for (let taken = 1; taken <= throws; taken++) {
      if (taken > 1 && this.selection().length === 0) this.play(taken);
      this.throwNumber(taken);
    }
    return this;
  }

  throwNumber(taken: number): this {
    return this.play("throw").expect("getThrowsTaken", taken, (answer) => countHint(taken, answer), "throwDice");
  }

  ask(question: Question): unknown {
    this.explain();
    return this.game[question]();
  }

  dice(): number[] {
    this.explain();
    return this.program.copy(this.game.getDice());
  }

  selection(): number[] {
    this.explain();
    return POSITIONS.filter((index) => this.game.isSelected(index));
  }

  /** `blame` is the method to point at, when that is not the one that answers. */
  expect(
    question: Question,
    expected: unknown,
    hint: string | ((answer: unknown) => string),
    blame: string = question,
  ): this {
    const answer = this.ask(question);
    const isRight = typeof expected === "boolean" ? Boolean(answer) === expected : answer === expected;
    if (isRight) return this;
    if (RULES[question]) rule(blame === "scoreHand" ? "scoring" : RULES[question], "wrong");
    const rows = { Expected: `${question}() gives ${show(expected)}`, Got: show(answer) };
    if (answer === undefined)
      this.fail(rows, `${question} gave nothing. It must hand its answer back with return, on every path.`, question);
    return this.fail(rows, typeof hint === "string" ? hint : hint(answer), blame);
  }

  expectSelection(expected: number[], hint: string, blame: string): this {
    const selected = this.selection();
    if (selected.join() === expected.join()) return this;
    if (blame !== "toggle") rule(expected.length === POSITIONS.length ? "between-rounds" : "selection");
    const rows = { Expected: `isSelected shows ${selectionText(expected)}`, Got: selectionText(selected) };
    return this.fail(rows, hint, blame);
  }

  /** Makes a move that must change nothing. */
  expectNoEffect(move: Move, hint: string): this {
    return this.expectUnmovedBy(`the last ${callOf(move)}`, () => this.play(move), hint, callOf(move).split("(")[0]);
  }

  expectUnmovedBy(what: string, work: () => void, hint: string, blame = "constructor"): this {
    const before = this.summary();
    work();
    const after = this.summary();
    const changed = before.flatMap((fact, index) => (fact === after[index] ? [] : [`${fact} became ${after[index]}`]));
    return changed.length === 0
      ? this
      : this.fail({ Expected: `${what} changes nothing`, Got: changed.join("\n") }, hint, blame);
  }

  fail(rows: { Expected: string; Got: string }, hint: string, method: string): never {
    this.explain();
    return fail({ ...rows, hint, at: `PokerDiceGame.${method}` });
  }

  private summary(): string[] {
    return [
      `score ${show(this.ask("getScore"))}`,
      `throws taken ${show(this.ask("getThrowsTaken"))}`,
      `dice ${show(this.dice())}`,
      selectionText(this.selection()),
    ];
  }

  private explain(): void {
    explain({ Calls: wrapped(this.calls) });
  }
}

function countHint(taken: number, answer: unknown): string {
  return firstHint(
    taken === 3 && answer === 0 && "A round does not end by itself after the third throw. Only scoreHand ends it.",
    answer !== taken - 1 && "Each throw adds exactly 1 to the throws taken, which start at 0.",
    taken === 1 && "The first throw was not made or not counted. It needs no toggle: all five dice are selected.",
    "A round has three throws. This one was refused or not counted, although a die had been toggled.",
  );
}
