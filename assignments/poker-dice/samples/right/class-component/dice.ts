/** One die, which remembers whether it is to be thrown. */
export class PokerDie {
  face = 1;
  selected = true;

  /** Rolls by trying again until three random bits make a face. */
  roll(): void {
    do {
      this.face = (Math.random() * 8) | 0;
    } while (this.face < 1 || this.face > 6);
  }
}

/** What five dice pay. */
export function payout(dice: PokerDie[]): number {
  const sorted = dice.map((die) => die.face).sort();
  if (sorted.join("") === "12345" || sorted.join("") === "23456") return 20;
  let equalPairs = 0;
  for (let a = 0; a < 5; a++) {
    for (let b = a + 1; b < 5; b++) if (sorted[a] === sorted[b]) equalPairs++;
  }
  const table: Record<number, number> = { 10: 30, 6: 15, 4: 12, 3: 8, 2: 5 };
  return table[equalPairs] ?? 0;
}
