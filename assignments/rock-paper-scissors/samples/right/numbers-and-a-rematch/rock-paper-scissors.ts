import { readLine } from "rollcall/kit";

export type Move = "rock" | "paper" | "scissors";
export type Outcome = "win" | "lose" | "tie";

/* Turns a number from the menu into a move. */
export function parseMove(text: string): Move | undefined {
  switch (Number(text)) {
    case 1:
      return "rock";
    case 2:
      return "paper";
    case 3:
      return "scissors";
    default:
      return undefined;
  }
}

/* Picks from 0 to 3, and tries again on a 3. */
export function randomMove(): Move {
  let pick: number;
  do {
    pick = Math.floor(Math.random() * 4);
  } while (pick === 3);
  if (pick === 0) return "paper";
  if (pick === 1) return "scissors";
  return "rock";
}

/* Each move beats the one before it in the list. */
export function judge(player: Move, computer: Move): Outcome {
  const order = ["rock", "paper", "scissors"];
  const outcomes: Outcome[] = ["tie", "win", "lose"];
  return outcomes[(order.indexOf(player) - order.indexOf(computer) + 3) % 3];
}

/* Picks each move before the player is asked, so that it cannot cheat. */
export class RockPaperScissors {
  upcoming: Move = randomMove();
  shown: Move = randomMove();

  /* Shows the move that was picked, and picks the next. */
  play(move: Move): Outcome {
    this.shown = this.upcoming;
    this.upcoming = randomMove();
    return judge(move, this.shown);
  }
}

/* Plays matches until the player has had enough. */
export function main(): void {
  const name = readLine("What is your name? ");
  let answer: string;
  do {
    const game = new RockPaperScissors();
    let mine = 0;
    let theirs = 0;
    for (;;) {
      console.log("1) rock  2) paper  3) scissors");
      const move = parseMove(readLine("> "));
      if (!move) {
        console.log("That is not on the menu.");
        continue;
      }
      const outcome = game.play(move);
      if (outcome === "win") mine++;
      if (outcome === "lose") theirs++;
      console.log("Computer's move: " + game.shown);
      console.log("Winner: " + (outcome === "tie" ? "nobody, it is a tie" : outcome === "win" ? name : "the computer"));
      if (mine === 2 || theirs === 2) break;
    }
    console.log(`${name} won ${mine} and lost ${theirs}.`);
    answer = readLine("Play again? (y/n) ");
  } while (answer !== "n");
}
