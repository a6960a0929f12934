// The poker dice game
export class PokerDiceGame {
  score = 100;
  dice = [6, 6, 6, 6, 6];
  selected = [false, false, false, false, false];
  throwsLeft = 3;

  // get the score
  getScore(): number {
    return this.score;
  }

  // get the dice
  getDice(): number[] {
    return this.dice;
  }

  // get the throws
  getThrowsTaken(): number {
    return 3 - this.throwsLeft;
  }

  // check if selected
  isSelected(index: number): boolean {
    if (this.throwsLeft === 3) {
      return true;
    }
    return this.selected[index];
  }

  // toggle a die
  toggle(index: number): void {
    if (this.throwsLeft === 1 || this.throwsLeft === 2) {
      this.selected[index] = !this.selected[index];
    }
  }

  // check if we can throw
  canThrow(): boolean {
    if (this.throwsLeft === 3) {
      return this.score >= 10;
    }
    let any = false;
    for (let i = 0; i < 5; i++) {
      if (this.selected[i]) {
        any = true;
      }
    }
    return any && this.throwsLeft > 0;
  }

  // throw the dice
  throwDice(): void {
    if (!this.canThrow()) {
      return;
    }
    for (let i = 0; i < 5; i++) {
      if (this.isSelected(i)) {
        this.dice[i] = Math.ceil(Math.random() * 6);
      }
      this.selected[i] = false;
    }
    if (this.throwsLeft === 3) {
      this.score = this.score - 10;
    }
    this.throwsLeft--;
  }

  // score the hand
  scoreHand(): void {
    if (this.throwsLeft === 3) {
      return;
    }
    const counts = [0, 0, 0, 0, 0, 0, 0];
    for (const face of this.dice) {
      counts[face]++;
    }
    if (counts.includes(5)) {
      this.score += 30;
    } else if (counts.join("").includes("11111")) {
      this.score += 20;
    } else if (counts.includes(4)) {
      this.score += 15;
    } else if (counts.includes(3) && counts.includes(2)) {
      this.score += 12;
    } else if (counts.includes(3)) {
      this.score += 8;
    } else if (counts.indexOf(2) !== counts.lastIndexOf(2)) {
      this.score += 5;
    }
    this.throwsLeft = 3;
    this.selected = [false, false, false, false, false];
    this.dice = [6, 6, 6, 6, 6];
  }

  // check for game over
  isOver(): boolean {
    return this.throwsLeft === 3 && this.score < 10;
  }
}
