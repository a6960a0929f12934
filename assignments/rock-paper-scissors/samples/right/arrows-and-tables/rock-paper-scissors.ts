import { readLine } from "rollcall/kit";

type Move = "rock" | "paper" | "scissors";
type Outcome = "win" | "lose" | "tie";

const VICTIM: Record<Move, Move> = { scissors: "paper", rock: "scissors", paper: "rock" };
const ALL_MOVES = Object.keys(VICTIM) as Move[];
const HEADLINES: Record<Outcome, string> = { win: "Computer lost!", lose: "Computer wins!", tie: "A draw." };

// Only the three words are moves.
const parseMove = (text: string): Move | undefined => ALL_MOVES.find((move) => move === text);

// A large whole number, cut down to 0, 1 or 2.
const randomMove = (): Move => ALL_MOVES[((Math.random() * 1e9) | 0) % 3];

// Looks the pair up.
const judge = (player: Move, computer: Move): Outcome =>
  player === computer ? "tie" : VICTIM[player] === computer ? "win" : "lose";

// The opponent, which does its own talking.
class RockPaperScissors {
  // One game.
  play = (move: Move): Outcome => {
    const reply = randomMove();
    const outcome = judge(move, reply);
    console.log(`\x1b[36mCOMPUTER'S MOVE:\x1b[0m   ${reply.toUpperCase()}. ${HEADLINES[outcome]}`);
    return outcome;
  };
}

// Asks again by calling itself.
const ask = (prompt: string): Move => parseMove(readLine(prompt)) ?? ask("You won't win like that. Once more: ");

// The match.
const main = (): void => {
  console.log("Rock wins against scissors and loses to paper. The same move is a tie. Win twice to be the winner.");
  const game = new RockPaperScissors();
  const tally = { win: 0, lose: 0, tie: 0 };
  while (Math.max(tally.win, tally.lose) < 2) {
    tally[game.play(ask("rock, paper or scissors? "))]++;
    console.log(`Wins: ${tally.win}  Lost: ${tally.lose}  Draw: ${tally.tie}`);
  }
  console.log(tally.win === 2 ? "The computer is the loser." : "The computer is the winner.");
};

export { judge, main, parseMove, randomMove, RockPaperScissors };
export type { Move, Outcome };

main();
