import { readLine } from "rollcall/kit";

type Move = "rock" | "paper" | "scissors";
type Outcome = "win" | "lose" | "tie";

// checks what was typed
function parseMove(text: string): Move | undefined {
  if (text === "rock" || text === "paper" || text === "scissors") {
    return text;
  } else {
    return undefined;
  }
}

// gets a random move
function randomMove(): Move {
  Math.random();
  const number = Math.ceil(Math.random() * 3);
  if (number === 1) {
    return "rock";
  } else if (number === 2) {
    return "paper";
  } else {
    return "scissors";
  }
}

// finds out who won
function judge(player: Move, computer: Move): Outcome {
  let result: Outcome = "lose";
  if (player === computer) result = "tie";
  if (player === "rock" && computer === "scissors") result = "win";
  if (player === "paper" && computer === "rock") result = "win";
  if (player === "scissors" && computer === "paper") result = "win";
  return result;
}

// the game
class RockPaperScissors {
  // plays one game, with a pick of its own
  play(move: Move): Outcome {
    const choices: Move[] = ["paper", "rock", "scissors"];
    const computer = choices[Math.floor(Math.random() * 3)];
    console.log("Computer's move: " + computer);
    return judge(move, computer);
  }
}

// runs the three games
function main(): void {
  console.log("Welcome! An example of a move is " + randomMove() + ".");
  const rps = new RockPaperScissors();
  let wins = 0;
  let losses = 0;
  for (let game = 1; game <= 3 && wins < 2 && losses < 2; game++) {
    const move = parseMove(readLine("Game " + game + " of 3, your move: "));
    if (move === undefined) {
      console.log("Invalid!");
      game--;
    } else {
      const result = rps.play(move);
      if (result === "win") {
        wins++;
      } else if (result === "lose") {
        losses++;
      } else {
        game--;
      }
      console.log("Score: " + wins + " won, " + losses + " lost");
      console.log("Result: " + result);
    }
  }
  console.log("Bye");
}

main();
