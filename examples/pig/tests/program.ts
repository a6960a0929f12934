// Loads the student's program, and plays it. Students get this file with the public suite, so it holds no solution.
import { explain, fail, load, type Program } from "rollcall/testing";
import type * as Code from "../starter/pig.js";

export type Turn = "computerTurn" | "playerTurn";

export const loadPig = (seed?: number): Program<typeof Code> => load({ seed });

/** Plays one turn with a stand-in for rollDie, so that a wrong die costs the turn nothing. */
export function playTurn(turn: Turn, rolls: number[], answers: string[]) {
  const program = loadPig();
  let rolled = 0;
  let asked = 0;
  // Past the end of the script, a 1 or a "hold" stops a turn that goes on too long.
  program.swap("rollDie", () => rolls[rolled++] ?? 1);
  program.onInput(() => answers[asked++] ?? "hold");
  explain({ Dice: rolls.join(", "), ...(answers.length > 0 && { Typed: answers.join(", ") }) });

  const points = program.code[turn]();
  if (rolled === 0) fail({ Got: "no call of rollDie", hint: "Call rollDie for every roll.", at: turn });
  return { points, rolled, asked, output: program.output };
}

/** Plays a game with stand-ins for both turns. `turns` holds their points: yours, the computer's, yours, and so on. */
export function playGame(goal: number, turns: number[]) {
  const program = loadPig();
  const played: string[] = [];
  // Past the end of the script, a huge turn stops a game that goes on too long.
  const standInFor = (who: string) => () => turns[played.push(who) - 1] ?? 1000;
  program.swap("playerTurn", standInFor("you"));
  program.swap("computerTurn", standInFor("computer"));
  program.type(String(goal));
  explain({ Goal: goal, "Points of each turn": turns.join(", ") });

  program.run();
  return { played, output: program.output };
}
