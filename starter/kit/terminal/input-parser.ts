export interface Point {
  x: number;
  y: number;
}

/** A press of the left mouse button on a cell, counted from 0, or a key as the terminal spells it. */
export type Input = ({ kind: "click" } & Point) | { kind: "key"; sequence: string };

const ESC = "\x1b";
const CSI = `${ESC}[`;
const SS3 = `${ESC}O`;
/** Terminals too old for SGR reports send this and three more characters, which must not be taken for keys. */
const OLD_MOUSE_REPORT = `${CSI}M`;
const LONGEST_SEQUENCE = 32;
/** Shift, Alt and Ctrl. Any other bit of a report's button means another button, a drag or the wheel. */
const MODIFIER_BITS = 4 | 8 | 16;

/** Splits what a terminal sends into keys and clicks. Where the chunks happen to end makes no difference. */
export class InputParser {
  private pending = "";

  push(chunk: string): Input[] {
    return [...chunk].flatMap((character) => this.take(character));
  }

  /** Only silence tells the Escape key from the start of a sequence, so call this once the input has paused. */
  flush(): Input[] {
    return this.pending === ESC ? this.finish(ESC) : [];
  }

  private take(character: string): Input[] {
    if (this.pending === "") {
      if (character !== ESC) return this.finish(character);
      this.pending = ESC;
      return [];
    }
    // A control character is never part of a sequence, so Ctrl-C gets through whatever came before it.
    if (character < " ") {
      const interrupted = this.flush();
      this.pending = "";
      return [...interrupted, ...this.take(character)];
    }
    const sequence = this.pending + character;
    if (isWhole(sequence, character)) return this.finish(sequence);
    this.pending = sequence.slice(0, LONGEST_SEQUENCE);
    return [];
  }

  private finish(sequence: string): Input[] {
    this.pending = "";
    if (sequence.length > LONGEST_SEQUENCE || sequence.startsWith(OLD_MOUSE_REPORT)) return [];
    return sequence.startsWith(`${CSI}<`) ? clickIn(sequence.slice(CSI.length)) : [{ kind: "key", sequence }];
  }
}

function isWhole(sequence: string, last: string): boolean {
  if (sequence === CSI || sequence === SS3) return false;
  if (sequence.startsWith(OLD_MOUSE_REPORT)) return sequence.length >= OLD_MOUSE_REPORT.length + 3;
  return !sequence.startsWith(CSI) || last >= "@";
}

function clickIn(report: string): Input[] {
  const press = /^<(\d{1,3});([1-9]\d{0,4});([1-9]\d{0,4})M$/.exec(report);
  if (!press) return [];
  const [button, column, row] = press.slice(1).map(Number);
  return (button & ~MODIFIER_BITS) === 0 ? [{ kind: "click", x: column - 1, y: row - 1 }] : [];
}
