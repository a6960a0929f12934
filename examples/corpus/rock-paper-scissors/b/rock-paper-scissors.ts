import { readLine } from "rollcall/kit";

export type Move = "rock" | "paper" | "scissors";
export type Outcome = "win" | "lose" | "tie";

const MOVES: Move[] = ["rock", "paper", "scissors"];
const BEATS = { rock: "scissors", paper: "rock", scissors: "paper" };
const MESSAGES = { win: "You won that one!", lose: "Sorry, you lost.", tie: "It's a draw." };
const NEEDED = 2;

// looks the text up in the list of moves
export function parseMove(text: string): Move | undefined {
  return MOVES.find((m) => m === text);
}

// a random element of the list
export function randomMove(): Move {
  return MOVES[Math.floor(Math.random() * MOVES.length)];
}

// decides a game
export function judge(player: Move, computer: Move): Outcome {
  if (player === computer) return "tie";
  return BEATS[player] === computer ? "win" : "lose";
}

// the opponent
export class RockPaperScissors {
  lastMove: Move = "rock";

  // picks a move, remembers it and gives the outcome
  play(move: Move): Outcome {
    this.lastMove = randomMove();
    return judge(move, this.lastMove);
  }
}

// asks until the player types a real move
function askMove(): Move {
  const choice = parseMove(readLine("rock, paper or scissors? "));
  if (choice !== undefined) return choice;
  console.log("That is not a move, try again.");
  return askMove();
}

// runs the match
export function main(): void {
  const opponent = new RockPaperScissors();
  const score = { you: 0, cpu: 0 };
  do {
    const result = opponent.play(askMove());
    console.log(`Computer's move: ${opponent.lastMove}`);
    console.log(MESSAGES[result]);
    if (result === "win") score.you += 1;
    if (result === "lose") score.cpu += 1;
    console.log(`Score: ${score.you} - ${score.cpu}`);
  } while (score.you < NEEDED && score.cpu < NEEDED);
  console.log(score.you > score.cpu ? "The match is yours!" : "The match goes to the computer.");
}
