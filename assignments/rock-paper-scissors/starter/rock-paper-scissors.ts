// Rock-paper-scissors. Read spec.md first, then replace each TODO, from the top down.

/** What a player can show. */
export type Move = "rock" | "paper" | "scissors";

/** How one game ended, from the player's side. */
export type Outcome = "win" | "lose" | "tie";

/** Returns the move that the text names, or undefined if it names none. */
export function parseMove(text: string): Move | undefined {
  // TODO: accept the three words, or the numbers 1 to 3, or both.
  throw new Error("TODO: write parseMove");
}

/** Picks one of the three moves, each as likely as the others. */
export function randomMove(): Move {
  // TODO: turn Math.random() into a move.
  throw new Error("TODO: write randomMove");
}

/** Says how one game ends for the player. */
export function judge(player: Move, computer: Move): Outcome {
  // TODO: rock beats scissors, scissors beat paper, and paper beats rock.
  throw new Error("TODO: write judge");
}

/** Plays the computer's side. */
export class RockPaperScissors {
  /** Lets the computer pick a move, and judges one game against it. */
  play(move: Move): Outcome {
    // TODO: use randomMove and judge. The computer's move is printed here or in main.
    throw new Error("TODO: write play");
  }
}

/** Plays one match: best two out of three. */
export function main(): void {
  // TODO: ask for moves with readLine, until one side has won twice. The spec shows how to import it.
  throw new Error("TODO: write main");
}
