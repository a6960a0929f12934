const COST = 10;
const MAX_THROWS = 3;

// a random face
function randomFace(): number {
  return Math.floor(Math.random() * 6) + 1;
}

// what five faces pay
function payout(faces: number[]): number {
  const counts = [1, 2, 3, 4, 5, 6].map((n) => faces.filter((f) => f === n).length);
  const ordered = [...faces].sort().join("");
  if (counts.includes(5)) return 30;
  if (ordered === "12345" || ordered === "23456") return 20;
  if (counts.includes(4)) return 15;
  if (counts.includes(3) && counts.includes(2)) return 12;
  if (counts.includes(3)) return 8;
  if (counts.filter((c) => c === 2).length === 2) return 5;
  return 0;
}

// the rules of the game
export class PokerDiceGame {
  points: number;
  faces: number[];
  used: number;
  picked: number[];

  // sets up for the first round
  constructor() {
    this.points = 100;
    this.faces = [1, 2, 3, 4, 6];
    this.used = 0;
    this.picked = [];
  }

  // the points
  getScore(): number {
    return this.points;
  }

  // a copy of the faces
  getDice(): number[] {
    return [...this.faces];
  }

  // throws so far
  getThrowsTaken(): number {
    return this.used;
  }

  // whether a die goes in the next throw
  isSelected(index: number): boolean {
    return this.used === 0 || this.picked.includes(index);
  }

  // picks or unpicks a die
  toggle(index: number): void {
    if (this.used === 0 || this.used === MAX_THROWS) return;
    if (this.picked.includes(index)) this.picked = this.picked.filter((p) => p !== index);
    else this.picked.push(index);
  }

  // whether throwing is allowed
  canThrow(): boolean {
    return this.used === 0 ? this.points >= COST : this.used < MAX_THROWS && this.picked.length > 0;
  }

  // does a throw
  throwDice(): void {
    if (!this.canThrow()) return;
    if (this.used === 0) this.points -= COST;
    this.faces = this.faces.map((old, i) => (this.isSelected(i) ? randomFace() : old));
    this.picked = [];
    this.used += 1;
  }

  // cashes in the hand
  scoreHand(): void {
    if (this.used === 0) return;
    this.points += payout(this.faces);
    this.used = 0;
    this.picked = [];
  }

  // whether the player is broke
  isOver(): boolean {
    return this.used === 0 && this.points < COST;
  }
}
