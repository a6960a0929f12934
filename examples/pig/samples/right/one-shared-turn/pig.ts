import { Die, readLine } from "rollcall/kit";

/** Rolls the kit's die. */
export function rollDie(): number {
  return new Die().roll();
}

/** Plays a turn for either side. */
function takeTurn(words: string, holds: (points: number) => boolean): number {
  for (let points = 0; ; ) {
    const roll = rollDie();
    console.log(`  ${words} ${roll}!`);
    if (roll === 1) return 0;
    points += roll;
    if (holds(points)) return points;
  }
}

/** Holds at 20. */
export function computerTurn(): number {
  return takeTurn("Computer rolls", (points) => points > 19);
}

/** Holds when told to. */
export function playerTurn(): number {
  return takeTurn("You roll", () => readLine("Type hold to stop: ").trim().toLowerCase() === "hold");
}

/** Plays one game. */
export function main(): void {
  console.log("Welcome to Pig!\n");
  const goal = Number(readLine("How many points win? "));
  const score = { you: 0, computer: 0 };
  do {
    score.you += playerTurn();
    if (score.you < goal) score.computer += computerTurn();
    console.log(`Score: you ${score.you}, computer ${score.computer}\n`);
  } while (Math.max(score.you, score.computer) < goal);
  console.log(score.you > score.computer ? "You win!" : "Computer wins!");
}
