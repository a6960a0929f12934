/** Returns a whole number from 1 to 6, each equally likely. */
export function rollDie(): number {
  // TODO: use Math.random().
  throw new Error("TODO: write rollDie");
}

/** Rolls until the turn has 20 points or more, and returns them. Returns 0 if a 1 comes first. */
export function computerTurn(): number {
  // TODO: call rollDie in a loop, and print each roll.
  throw new Error("TODO: write computerTurn");
}

/** Rolls until the player holds, and returns the turn's points. Returns 0 if a 1 comes first. */
export function playerTurn(): number {
  // TODO: import readLine from "rollcall/kit", and ask after each roll that is not a 1.
  throw new Error("TODO: write playerTurn");
}

/** Asks for the goal, plays rounds until a score reaches it, and names the winner. */
export function main(): void {
  // TODO: keep two scores, and call the turns in a loop.
  throw new Error("TODO: write main");
}
