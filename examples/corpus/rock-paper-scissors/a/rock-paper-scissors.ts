// Rock-paper-scissors
import { readLine } from "rollcall/kit";

/** What a player can show. */
export type Move = "rock" | "paper" | "scissors";

/** How one game ended, from the player's side. */
export type Outcome = "win" | "lose" | "tie";

/** Returns the move that the text names, or undefined if it names none. */
export function parseMove(text: string): Move | undefined {
  if (text === "rock") {
    return "rock";
  } else if (text === "paper") {
    return "paper";
  } else if (text === "scissors") {
    return "scissors";
  }
  return undefined;
}

/** Picks one of the three moves, each as likely as the others. */
export function randomMove(): Move {
  const n = Math.floor(Math.random() * 3);
  if (n === 0) {
    return "rock";
  } else if (n === 1) {
    return "paper";
  }
  return "scissors";
}

/** Says how one game ends for the player. */
export function judge(player: Move, computer: Move): Outcome {
  if (player === computer) {
    return "tie";
  }
  if (player === "rock" && computer === "scissors") {
    return "win";
  }
  if (player === "paper" && computer === "rock") {
    return "win";
  }
  if (player === "scissors" && computer === "paper") {
    return "win";
  }
  return "lose";
}

/** Plays the computer's side. */
export class RockPaperScissors {
  /** Lets the computer pick a move, and judges one game against it. */
  play(move: Move): Outcome {
    const computer = randomMove();
    console.log("Computer's move: " + computer);
    return judge(move, computer);
  }
}

/** Plays one match: best two out of three. */
export function main(): void {
  const game = new RockPaperScissors();
  let wins = 0;
  let losses = 0;
  console.log("This is a simple rock-paper-scissors game.");
  while (wins < 2 && losses < 2) {
    const number = wins + losses + 1;
    let move = parseMove(readLine("(Game " + number + " of 3)  Enter your move: "));
    while (move === undefined) {
      console.log("Sorry, but you did not enter a valid move.");
      move = parseMove(readLine("Enter your move: "));
    }
    const outcome = game.play(move);
    if (outcome === "win") {
      console.log("You win!");
      wins++;
    } else if (outcome === "lose") {
      console.log("You lose.");
      losses++;
    } else {
      console.log("Game was a tie. Let's play that one again...");
    }
  }
  console.log("Game over!");
  console.log("You won " + wins + " out of " + (wins + losses) + " games.");
}
