import { explain, fail, show } from "rollcall/testing";
import { isDiceSound } from "./dice-checks.js";
import { useStandInDice } from "./stand-in-dice.js";
import { areSameFaces, FACES, loadGame, requireMethods, type Dice, type Game } from "./yahtzee-program.js";

const GET_VALUES = "Turn.getValues";
const FIVE_DICE = "Make five separate Dice: new Dice() belongs inside the loop. fill puts the same one in every place.";
/** Five different faces come in one throw of eleven, so this many all miss them once in 10^10 times. */
const THROWS = 250;

function loadWithWorkingDice(): Game {
  const isSound = isDiceSound();
  const game = loadGame();
  if (!isSound) useStandInDice(game, "fair");
  explain({ Tried: "new Turn().getValues()" });
  requireMethods(game, "Turn", "getValues");
  return game;
}

function expectFiveFaces(values: unknown): void {
  const Expected = "an array of five numbers, each from 1 to 6";
  const failWith = (hint: string): never => fail({ Expected, Got: show(values), hint, at: GET_VALUES });
  if (!Array.isArray(values)) return failWith("getValues must return an array.");
  if (values.length === 0) failWith("Give Turn a constructor that makes five Dice and keeps them in a field.");
  if (values.length !== 5) failWith("Count the turns of your loops. One that starts at 0 goes on while i < 5.");
  if (values.some((value) => typeof value === "object")) failWith("Return each die's getValue(), not the Dice itself.");
  if (!values.every((value) => FACES.includes(value))) failWith("Call roll() on each Dice when the Turn is made.");
}

export function checkFiveFaces(): void {
  const game = loadWithWorkingDice();
  game.inside((code, tools) => tools.repeat(10, () => new code.Turn().getValues())).forEach(expectFiveFaces);
}

export function checkRollsEveryDie(): void {
  const game = loadWithWorkingDice();
  const texts = game.inside(
    (code, tools, times) => tools.repeat(times, () => String(new code.Turn().getValues())).join("\n"),
    THROWS,
  );
  const throws = texts.split("\n").map((text) => text.split(","));
  if (throws[0].length < 2) checkFiveFaces();

  explain({ Tried: `${THROWS} new Turns`, Expected: "dice that each fall their own way" });
  const examples = throws
    .slice(0, 3)
    .map((faces) => faces.join(" "))
    .join(",  ");
  const failWith = (what: string, hint: string): never => fail({ Got: `${what}: ${examples} …`, hint, at: "Turn" });
  const rollHint = "A new Turn must call roll() on each of its five Dice. Check that the loop leaves none out.";
  const stuck = throws[0].find((face) => throws.every((faces) => faces.includes(face)));
  if (stuck !== undefined) failWith(`every throw held a ${stuck}`, rollHint);
  const most = Math.max(...throws.map((faces) => new Set(faces).size));
  if (most === 1) failWith("all the dice always matched", FIVE_DICE);
  if (most < Math.min(5, throws[0].length)) failWith("two of the dice always matched", FIVE_DICE);
}

export function checkKeepsItsFaces(): void {
  const game = loadWithWorkingDice();
  const tries = game.inside((code, tools) =>
    tools.repeat(10, () => {
      const turn = new code.Turn();
      const look = (): unknown => {
        const values = turn.getValues();
        return Array.isArray(values) ? [...values] : values;
      };
      const [first, second] = [look(), look()];
      new code.Turn();
      return { first, second, later: look() };
    }),
  );
  for (const { first, second, later } of tries) {
    if (!Array.isArray(first) || first.length === 0) return expectFiveFaces(first);
    explain({ Tried: "getValues() twice on one Turn", Expected: "the same faces both times" });
    const rollsHint =
      "getValues must only look: ask each Dice with getValue(), and start from an empty array each time.";
    if (!areSameFaces(second, first))
      fail({ Got: `${show(first)}, then ${show(second)}`, hint: rollsHint, at: GET_VALUES });
    explain({
      Tried: "getValues() on one Turn, before and after another is made",
      Expected: "the same faces both times",
    });
    const sharesHint = "Each Turn needs Dice of its own, in a field that is not static.";
    if (!areSameFaces(later, first)) fail({ Got: `${show(first)}, then ${show(later)}`, hint: sharesHint, at: "Turn" });
  }
  if (new Set(tries.map(({ first }) => String(first))).size === 1) checkRollsEveryDie();
}

export function checkUsesFiveDice(): void {
  const isSound = isDiceSound();
  const game = loadWithWorkingDice();
  const tries = game.inside((code, tools, isOwn) => {
    let dice = new Set<Dice>();
    // A Dice is found when it is rolled, asked or drawn, or in the Turn's fields. Private fields cannot be looked into.
    for (const name of isOwn ? ["Dice.roll", "Dice.getValue"] : []) {
      tools.intercept(name, (args, self, original) => {
        dice.add(self as Dice);
        return original.apply(self, args);
      });
    }
    tools.intercept("Dice.draw", (_args, self) => void dice.add(self as Dice));

    return tools.repeat(10, () => {
      dice = new Set();
      const turn = new code.Turn();
      const values = Array.from(turn.getValues() ?? []);
      const held = Object.values(turn).flatMap((field) =>
        typeof field === "object" ? [field, ...Object.values(field ?? {})] : [],
      );
      for (const thing of held) if (thing instanceof code.Dice) dice.add(thing);
      const isHidden = !isOwn && dice.size === 0;
      try {
        if (dice.size === 0) turn.draw();
      } catch {
        // Drawing has its own checks.
      }
      return { values, isHidden, faces: [...dice].map((die) => die.getValue()) };
    });
  }, isSound);

  explain({ Tried: "new Turn()", Expected: "five Dice objects, whose faces getValues() returns" });
  for (const { values, faces, isHidden } of tries) {
    if (isHidden && faces.length === 0) return checkFiveFaces();
    if (faces.length === 0)
      fail({ Got: "no Dice was used", hint: "Let five Dice do the rolling, with new Dice().", at: "Turn" });
    if (faces.length < 5) {
      const hint = faces.length === 1 ? FIVE_DICE : "Count the turns of the loop that makes them.";
      fail({ Got: `${faces.length} Dice`, hint, at: "Turn" });
    }
    if (faces.length === 5 && !areSameFaces(values, faces)) {
      const Got = `the Dice show ${faces.join(" ")}, but getValues() gave ${show(values)}`;
      fail({ Got, hint: "Ask each of the five Dice with getValue().", at: GET_VALUES });
    }
  }
}
