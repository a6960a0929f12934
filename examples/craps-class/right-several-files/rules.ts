export interface GameResult { won: boolean; rolls: number }

/** A fair die. */
export function rollDie(): number {
  return Math.floor(Math.random() * 6) + 1;
}

/** The rules, with no printing. */
export function playGame(): GameResult {
  const opening = rollDie() + rollDie();
  const game = { won: opening === 7 || opening === 11, rolls: 1 };
  if (game.won || opening === 2 || opening === 3 || opening === 12) return game;
  while (true) {
    const sum = rollDie() + rollDie();
    game.rolls++;
    game.won = sum === opening;
    if (game.won || sum === 7) return game;
  }
}
