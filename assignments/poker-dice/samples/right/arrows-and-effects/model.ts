import { Die, Hand } from "rollcall/kit";

// A game whose methods are all arrows, and which takes a new Hand for each round.
export class PokerDiceGame {
  private bank = 100;
  private round?: { hand: Hand; throws: number; mask: number };
  private idle = Array.from({ length: 5 }, () => new Die().value);
  onChange?: () => void;

  // Points.
  getScore = (): number => this.bank;
  // Faces.
  getDice = (): number[] => this.round?.hand.values() ?? this.idle;
  // Throws.
  getThrowsTaken = (): number => this.round?.throws ?? 0;
  // One bit of the mask.
  isSelected = (index: number): boolean => !this.round || (this.round.mask & (1 << index)) !== 0;
  // Allowed?
  canThrow = (): boolean => (this.round ? this.round.mask !== 0 : this.bank >= 10);
  // Over?
  isOver = (): boolean => !this.round && !this.canThrow();

  // Flips one bit.
  toggle = (index: number): void => {
    if (this.round && this.round.throws < 3) this.round.mask ^= 1 << index;
    this.onChange?.();
  };

  // Throws.
  throwDice = (): void => {
    if (!this.canThrow()) return;
    if (this.round) {
      this.round.hand.roll([0, 1, 2, 3, 4].filter(this.isSelected));
      this.round.throws++;
      this.round.mask = 0;
    } else {
      this.bank -= 10;
      this.round = { hand: new Hand(), throws: 1, mask: 0 };
    }
    this.onChange?.();
  };

  // Scores.
  scoreHand = (): void => {
    this.bank += this.round?.hand.payout() ?? 0;
    this.idle = this.getDice();
    this.round = undefined;
    this.onChange?.();
  };
}
