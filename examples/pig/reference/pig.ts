import { readLine } from "rollcall/kit";

const SIDES = 6;
const LOSING_ROLL = 1;
const COMPUTER_HOLDS_AT = 20;

/** Returns a whole number from 1 to 6, each equally likely. */
export function rollDie(): number {
  return Math.floor(Math.random() * SIDES) + 1;
}

/** Rolls until the turn has 20 points or more, and returns them. Returns 0 if a 1 comes first. */
export function computerTurn(): number {
  let points = 0;
  while (points < COMPUTER_HOLDS_AT) {
    const roll = rollDie();
    console.log(`Computer rolls ${roll}`);
    if (roll === LOSING_ROLL) {
      return 0;
    }
    points += roll;
  }
  return points;
}

/** Rolls until the player holds, and returns the turn's points. Returns 0 if a 1 comes first. */
export function playerTurn(): number {
  let points = 0;
  do {
    const roll = rollDie();
    console.log(`You roll ${roll}`);
    if (roll === LOSING_ROLL) {
      return 0;
    }
    points += roll;
  } while (readLine("Roll or hold? ") !== "hold");
  return points;
}

/** Asks for the goal, plays rounds until a score reaches it, and names the winner. */
export function main(): void {
  const goal = Number(readLine("Play to what score? "));
  let playerScore = 0;
  let computerScore = 0;
  while (playerScore < goal && computerScore < goal) {
    playerScore += playerTurn();
    if (playerScore < goal) {
      computerScore += computerTurn();
    }
    console.log(`Score: you ${playerScore}, computer ${computerScore}`);
  }
  console.log(playerScore >= goal ? "You win!" : "Computer wins!");
}
