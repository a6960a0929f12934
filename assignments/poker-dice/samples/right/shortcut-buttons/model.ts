const PAY_BY_SHAPE: Record<string, number> = { "5": 30, "4,1": 15, "3,2": 12, "3,1,1": 8, "2,2,1": 5 };

/* The top card of a shuffled pack of six. */
function drawFace(): number {
  const pack = [1, 2, 3, 4, 5, 6];
  for (let last = 5; last > 0; last--) {
    const other = Math.floor(Math.random() * (last + 1));
    [pack[last], pack[other]] = [pack[other], pack[last]];
  }
  return pack[0];
}

/* The bank, which takes stakes and pays hands. */
class Bank {
  points = 100;

  /* Pays for a hand. */
  pay(faces: number[]): void {
    const groups = new Map<number, number>();
    faces.forEach((face) => groups.set(face, (groups.get(face) ?? 0) + 1));
    const isStraight = groups.size === 5 && !(groups.has(1) && groups.has(6));
    this.points += isStraight ? 20 : PAY_BY_SHAPE[[...groups.values()].sort((a, b) => b - a).join()] || 0;
  }
}

/* The game. It remembers the dice that are held, not those that are selected. */
export class PokerDiceGame {
  private bank = new Bank();
  private history: number[][] = [];
  private held: number[] = [];

  /* Points. */
  getScore(): number {
    return this.bank.points;
  }
  /* The latest throw. */
  getDice(): number[] {
    return this.history.at(-1) ?? [1, 1, 1, 1, 1];
  }
  /* Throws. */
  getThrowsTaken(): number {
    return this.history.length;
  }
  /* Not held. */
  isSelected(index: number): boolean {
    return !this.held.includes(index);
  }
  /* Holds or lets go. */
  toggle(index: number): void {
    if (![1, 2].includes(this.history.length)) return;
    this.held = this.isSelected(index) ? [...this.held, index] : this.held.filter((other) => other !== index);
  }
  /* Allowed? */
  canThrow(): boolean {
    return !this.isOver() && this.held.length < 5;
  }
  /* Throws. */
  throwDice(): void {
    if (!this.canThrow()) return;
    if (this.history.length === 0) this.bank.points -= 10;
    this.history.push(this.getDice().map((face, index) => (this.isSelected(index) ? drawFace() : face)));
    this.held = [0, 1, 2, 3, 4];
  }
  /* Scores. */
  scoreHand(): void {
    if (this.history.length > 0) this.bank.pay(this.getDice());
    this.history = [];
    this.held = [];
  }
  /* Over? */
  isOver(): boolean {
    return this.history.length === 0 && this.bank.points < 10;
  }
}
