// Plays the whole program as it was handed in, with no stand-in, and judges only what a player sees.
import { explain, fail, shownView, type Screen } from "rollcall/testing";
import { buttonsNamed, LEAVES_THE_GAME } from "./controls.js";
import { loadProgram } from "./program.js";

const ROUNDS = 4;

export function expectPlayable(seed: number): void {
  const program = loadProgram(seed);
  const calls = { throw: program.spy("PokerDiceGame.throwDice"), score: program.spy("PokerDiceGame.scoreHand") };
  explain({ Tried: `the whole program, for ${ROUNDS} rounds`, Expected: "Throw brings new dice in each round" });
  const hint = "Play it yourself. Mend any other check that fails first: that may mend this one too.";
  const failWith = (Got: string): never => fail({ Got, hint, at: "main" });
  program.code.main();
  const view = shownView(program) ?? failWith("nothing was shown");

  /** A player also finds a button that has the wrong label. */
  function press(move: "throw" | "score"): boolean {
    const before = calls[move].length;
    const others = view.screen.buttons.flatMap(({ label }, index) =>
      /throw|score/i.test(label) || LEAVES_THE_GAME.test(label) ? [] : [index],
    );
    return [...buttonsNamed(move, view.screen).map(({ index }) => index), ...others].some((index) => {
      if (index < view.screen.buttons.length) view.pressButton(index);
      return calls[move].length > before;
    });
  }
  function toggle(index: number): boolean {
    if (!view.screen.dice[index]?.canToggle) return false;
    view.pressDie(index);
    return true;
  }

  let roundsStarted = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const before = diceOn(view.screen);
    // A screen that is out of date may catch up at the next press.
    const wasThrown = press("throw") || (toggle(0) && press("throw"));
    if (wasThrown && diceOn(view.screen) !== before) roundsStarted++;
    if (toggle(1)) press("throw");
    // Score may wrongly wait for the third throw.
    for (let tries = 0; tries < 3 && !press("score"); tries++) {
      toggle(2);
      press("throw");
    }
  }
  if (roundsStarted < 2) failWith(roundsStarted === 0 ? "it never brought any" : "no second round could be played");
}

/** A view with no DieView may still show its dice as text. */
function diceOn({ dice, text }: Screen): string {
  return dice.length > 0 ? dice.map(({ value }) => value).join() : text;
}
