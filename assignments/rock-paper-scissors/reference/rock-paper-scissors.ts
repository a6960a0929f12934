import { readLine } from "rollcall/kit";

/** What a player can show. */
export type Move = "rock" | "paper" | "scissors";

/** How one game ended, from the player's side. */
export type Outcome = "win" | "lose" | "tie";

/** The moves, in the order of their numbers: rock is 1. */
export const MOVES: readonly Move[] = ["rock", "paper", "scissors"];

const GAMES_IN_MATCH = 3;
export const GAMES_TO_WIN = 2;

/** Returns the move that the text names, as a word or a number, or undefined if it names none. */
export function parseMove(text: string): Move | undefined {
  const typed = text.trim().toLowerCase();
  if (typed === "rock" || typed === "1") {
    return "rock";
  }
  if (typed === "paper" || typed === "2") {
    return "paper";
  }
  if (typed === "scissors" || typed === "3") {
    return "scissors";
  }
  return undefined;
}

/** Picks one of the three moves, each as likely as the others. */
export function randomMove(): Move {
  return MOVES[Math.floor(Math.random() * MOVES.length)];
}

/** Says whether the first move beats the second. */
function beats(first: Move, second: Move): boolean {
  return (
    (first === "rock" && second === "scissors") ||
    (first === "scissors" && second === "paper") ||
    (first === "paper" && second === "rock")
  );
}

/** Says how one game ends for the player. */
export function judge(player: Move, computer: Move): Outcome {
  if (player === computer) {
    return "tie";
  }
  return beats(player, computer) ? "win" : "lose";
}

/** Says whether one side has won enough games to take the match. */
export function isMatchOver(wins: number, losses: number): boolean {
  return wins === GAMES_TO_WIN || losses === GAMES_TO_WIN;
}

/** Plays the computer's side, and keeps the score. */
export class RockPaperScissors {
  private computerMove: Move | undefined;
  private wins = 0;
  private losses = 0;
  private draws = 0;

  /** Lets the computer pick a move, and judges one game against it. */
  play(move: Move): Outcome {
    this.computerMove = randomMove();
    const outcome = judge(move, this.computerMove);
    if (outcome === "win") {
      this.wins++;
    } else if (outcome === "lose") {
      this.losses++;
    } else {
      this.draws++;
    }
    return outcome;
  }

  /** Returns what the computer picked last, or undefined before the first game. */
  getComputerMove(): Move | undefined {
    return this.computerMove;
  }

  /** Returns how many games the player has won. */
  getWins(): number {
    return this.wins;
  }

  /** Returns how many games the player has lost. */
  getLosses(): number {
    return this.losses;
  }

  /** Returns how many ties there have been. */
  getDraws(): number {
    return this.draws;
  }

  /** Returns how many games have been decided. A tie does not count as a game. */
  getTotalGames(): number {
    return this.wins + this.losses;
  }
}

/** Asks for the player's move, until the answer is one. */
function askForMove(gameNumber: number): Move {
  let move = parseMove(readLine(`(Game ${gameNumber} of ${GAMES_IN_MATCH})  Enter your move: `));
  while (move === undefined) {
    console.log("Sorry, but you did not enter a valid move.");
    move = parseMove(readLine("Enter your move: "));
  }
  return move;
}

/** Tells the player how one game ended. */
function printOutcome(outcome: Outcome): void {
  if (outcome === "win") {
    console.log("You win!");
  } else if (outcome === "lose") {
    console.log("You lose.");
  } else {
    console.log("Game was a tie. Let's play that one again...");
  }
  console.log();
}

/** Tells the player how the match ended. */
function printSummary(match: RockPaperScissors): void {
  console.log("Game over!");
  if (match.getWins() > match.getLosses()) {
    console.log(`You won ${match.getWins()} out of ${GAMES_IN_MATCH} games.`);
  } else {
    console.log(`You lost ${match.getLosses()} out of ${GAMES_IN_MATCH} games.`);
  }
}

/** Plays one match: best two out of three. */
export function main(): void {
  const match = new RockPaperScissors();
  console.log("This is a simple rock-paper-scissors game.");

  while (!isMatchOver(match.getWins(), match.getLosses())) {
    const move = askForMove(match.getTotalGames() + 1);
    const outcome = match.play(move);
    console.log(`Computer's move: ${match.getComputerMove()}`);
    printOutcome(outcome);
  }
  printSummary(match);
}
