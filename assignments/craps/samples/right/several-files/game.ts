export interface GameResult {
  won: boolean;
  rolls: number;
}

/** Draws from 1 to 8 until it gets a face. */
export function rollDie(): number {
  for (;;) {
    const face = Math.ceil(Math.random() * 8);
    if (face >= 1 && face <= 6) return face;
  }
}

/** One game. */
export function playGame(): GameResult {
  let point: number | undefined;
  for (let rolls = 1; ; rolls++) {
    let sum = 0;
    for (let die = 0; die < 2; die++) sum += rollDie();
    if (point === undefined) {
      if (sum === 7 || sum === 11) return { won: true, rolls };
      if (sum <= 3 || sum === 12) return { won: false, rolls };
      point = sum;
    } else if (sum === point || sum === 7) {
      return { won: sum === point, rolls };
    }
  }
}
