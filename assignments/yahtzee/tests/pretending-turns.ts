// For checking Yahtzee and main: Turns that answer rightly and draw without crashing, whatever the student's do.
import { ownNames } from "./answer-checks.js";
import { loadRigged } from "./chosen-throws.js";
import { CHANCE, EXAMPLES, isName, type Game, type Rig } from "./yahtzee-program.js";

declare const rig: Rig;

/** A program with `rig.pretend` and `rig.drawn`. */
export function loadPretending(): Game {
  // The caption may compare a name with the student's own way of writing it, so the stand-in writes it that way.
  const own = ownNames();
  const spellings = own && EXAMPLES.map(({ name }, index) => [name, isName(own[index], name) ? own[index] : name]);
  const game = loadRigged();

  game.inside(
    (_code, tools, names, first) => {
      let pretended = first;
      rig.pretend = (example) => void (pretended = example);
      rig.loadDice(first.faces, 1);
      tools.swap("Turn.isYahtzee", () => pretended.name === "Yahtzee");
      // A bonus that was never started gets no stand-in. Calling it is the caption's own mistake.
      if (names) tools.swap("Turn.determineCombination", () => names.find(([name]) => name === pretended.name)![1]);

      rig.drawn = [];
      let depth = 0;
      for (const name of ["Turn.draw", "Dice.draw"]) {
        tools.intercept(name, (args, self, original) => {
          if (depth++ === 0) rig.drawn.push(self as object);
          try {
            return original.apply(self, args);
          } catch {
            return undefined;
          } finally {
            depth--;
          }
        });
      }
    },
    spellings,
    CHANCE,
  );
  return game;
}
