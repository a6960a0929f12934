import { readLine } from "rollcall/kit";

// One die.
const rollDie = () => [1, 2, 3, 4, 5, 6][Math.floor(6 * Math.random())];

// The rest of the computer's turn.
const computerTurn = (points = 0): number => {
  if (points >= 20) return points;
  const roll = rollDie();
  console.log("Computer rolls", roll);
  return roll === 1 ? 0 : computerTurn(points + roll);
};

// The rest of my turn.
const playerTurn = (points = 0): number => {
  const roll = rollDie();
  console.log("You roll", roll);
  if (roll === 1) return 0;
  return readLine(`That makes ${points + roll}. Now? `) === "hold" ? points + roll : playerTurn(points + roll);
};

// The rest of the game. Returns its last line.
const play = (goal: number, mine: number, theirs: number): string => {
  mine += playerTurn();
  theirs += mine < goal ? computerTurn() : 0;
  console.log(`score: you ${mine}, computer ${theirs}.`);
  if (mine >= goal) return "YOU WIN";
  return theirs >= goal ? "COMPUTER WINS" : play(goal, mine, theirs);
};

// The program.
const main = () => console.log(play(parseInt(readLine("Goal: ")), 0, 0));

main();
