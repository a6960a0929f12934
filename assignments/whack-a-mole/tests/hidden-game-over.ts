// Rule 13: the game ends with its last life, and stays ended. It may notice only in the next tick that none is left.
import { explain, fail } from "rollcall/testing";
import type { Click, Hit, Kind, Spot, Standing } from "./game-types.js";
import { play } from "./play.js";
import type { Player } from "./player.js";
import { failAt, livesLost, missCostsALife, requireWhacking, scored, works } from "./whacking-checks.js";
import { standing } from "./wording.js";

type Loss = "escape" | "miss";

const LOSSES = {
  escape: { what: "letting a bad mole escape", at: "tick" },
  miss: { what: "a click on an empty square", at: "handleClick" },
};

export function checkGameEnds(): void {
  requireWhacking("good");
  explain({ Tried: "hitting a good mole, with one life left and with two" });
  const [last, spare] = play(hitGoodMoles, [1, 2]);
  if (last.after.lives <= 0 && last.stateAfterTick !== "over") {
    const hint = 'After you take a life, set game.state to "over" if none is left.';
    failAt(last, "a good mole", 'lives 0, state "over"', hint);
  }
  if (spare.after.lives > 0 && spare.after.state !== "playing") {
    failAt(spare, "a good mole", 'lives 1, state "playing"', "The game is over only when no life is left.");
  }

  const losses: Loss[] = missCostsALife() ? ["escape", "miss"] : ["escape"];
  const wrong = play(riskLastLife, losses).find(({ lives, state }) => lives <= 0 && state !== "over");
  if (!wrong) return;
  fail({
    Tried: `with one life left, ${LOSSES[wrong.loss].what}`,
    Expected: 'state "over", once no life is left',
    Got: standing(wrong),
    hint: "Wherever you take a life, check whether it was the last.",
    at: LOSSES[wrong.loss].at,
  });
}

function hitGoodMoles({ findMole, whack, tryTick }: Player, livesLeft: number[]): (Hit & { stateAfterTick: string })[] {
  return livesLeft.map((lives) => {
    const mole = findMole({ kind: "good" });
    const { game } = mole;
    game.lives = lives;
    const hit = whack(mole);
    if (lives === 1 && game.state === "playing") tryTick(game);
    return { ...hit, stateAfterTick: game.state };
  });
}

function riskLastLife(player: Player, losses: Loss[]): (Standing & { loss: Loss })[] {
  const { findMole, squareAt, spotsOf, tryTick, clickSquare, standingOf } = player;
  return losses.map((loss) => {
    const mole = findMole({ kind: "bad" });
    const { game } = mole;
    game.lives = 1;
    const empty = spotsOf(game).find((spot) => !squareAt(game, spot).hasMole);
    if (loss === "miss" && empty) clickSquare(game, empty);
    for (let ticks = 0; ticks < 250 && game.lives > 0 && squareAt(game, mole).hasMole; ticks++) tryTick(game);
    if (game.lives <= 0 && game.state === "playing") tryTick(game);
    return { ...standingOf(game), loss };
  });
}

export function checkOverIsOver(): void {
  requireWhacking();
  const kinds = (["bad", "good"] as const).filter(works);
  explain({ Tried: "a click on a mole when the game is over" });
  for (const click of play(clickAfterTheEnd, kinds)) {
    if (scored(click) || livesLost(click) > 0) {
      const hint = 'Let a click hit a mole only while game.state is "playing".';
      failAt(click, `a ${click.kind} mole`, "the score and the lives stay as they are", hint);
    }
    if (click.after.state === "over" && click.stateAfterTick !== "over") {
      fail({
        Tried: "tick, when the game is over",
        Expected: "it stays over",
        Got: `the state became "${click.stateAfterTick}"`,
        hint: "Only New game starts the game again.",
        at: "tick",
      });
    }
  }
}

function clickAfterTheEnd(player: Player, kinds: Kind[]): (Click & Spot & { kind: Kind; stateAfterTick: string })[] {
  const { findMole, clickSquare, tryTick } = player;
  return kinds.map((kind) => {
    const mole = findMole({ kind });
    const game = Object.assign(mole.game, { lives: 0, state: "over" });
    const click = clickSquare(game, mole);
    tryTick(game);
    return { ...click, kind, stateAfterTick: game.state };
  });
}
