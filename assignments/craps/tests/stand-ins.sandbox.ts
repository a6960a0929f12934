// Working functions in place of the student's.
import { inSandbox } from "rollcall/testing";
import type * as Starter from "../starter/craps.js";
import { fractionLine, gameLine, totalsLine, type GameResult } from "./program.js";

const { code, tools } = inSandbox<typeof Starter>();

/** Plays a game on these faces, and then on the spare ones. It awaits, since playGame may have been made async. */
export async function playOnFaces(faces: number[], spare: number[]) {
  let diceRolled = 0;
  tools.intercept("rollDie", () => faces[diceRolled++] ?? spare[(diceRolled - faces.length - 1) % spare.length]);
  return { result: await code.playGame(), diceRolled };
}

/** Leaves only main as the student wrote it. The user asks for as many games as are planned. */
export function swapAllButMain(planned: GameResult[]): void {
  let played = 0;
  tools.swapAll({
    inputNumberOfGames: () => planned.length,
    playGame: () => ({ ...planned[played++ % planned.length] }),
    rollDie: () => Math.floor(Math.random() * 6) + 1,
    outputGameResult: (gameNumber, result) => console.log(gameLine(gameNumber, Object(result))),
    outputGameStats: (games, wins) => console.log(`${totalsLine(games, wins)}\n${fractionLine(games, wins)}`),
  });
}
