import { randomInt } from "node:crypto";
import { readLine } from "rollcall/kit";
import { NAMES, SPELLINGS } from "./moves.js";

export type Move = (typeof NAMES)[number];
export type Outcome = "win" | "lose" | "tie";

/** Takes a word or its first letter. */
export function parseMove(text: string): Move | undefined {
  return SPELLINGS.get(text.trim().toLowerCase());
}

/** Uses the system's generator. */
export function randomMove(): Move {
  return NAMES[randomInt(NAMES.length)];
}

/** Lists the pairs that win. */
export function judge(player: Move, computer: Move): Outcome {
  if (["rock/scissors", "paper/rock", "scissors/paper"].includes(`${player}/${computer}`)) return "win";
  return player === computer ? "tie" : "lose";
}

/** A match, which refuses games once it is decided. */
export class RockPaperScissors {
  #history: Outcome[] = [];

  /** Whether either side has two games. */
  get finished(): boolean {
    return ["win", "lose"].some((kind) => this.#history.filter((outcome) => outcome === kind).length >= 2);
  }

  /** Plays one game, against a given move if there is one. */
  play(move: Move, reply: Move = randomMove()): Outcome {
    if (this.finished) throw new Error("The match is over.");
    const outcome = judge(move, reply);
    this.#history.push(outcome);
    return outcome;
  }
}

/** The computer speaks for itself, and picks before it asks. */
export async function main(): Promise<void> {
  const match = new RockPaperScissors();
  while (!match.finished) {
    const reply = randomMove();
    process.stdout.write("I have picked. And you? ");
    let move: Move | undefined;
    while (!(move = parseMove(await Promise.resolve(readLine())))) process.stdout.write("I beg your pardon? ");
    const outcome = match.play(move, reply);
    process.stdout.write(`Computer’s move: ${reply}\n`);
    console.log({ win: "Bother, I lose.", lose: "You won't like this: I win!", tie: "Nobody wins a tie." }[outcome]);
    readLine("Press Enter to go on...");
  }
  console.log("Thank you for the match.");
}

main().catch(console.error);
