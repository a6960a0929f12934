// Ink is given stand-ins for the terminal's streams. Left to itself, it would take mouse reports for typing, and
// would clear the window before each frame that is as high as the window.
import { EventEmitter } from "node:events";

/** The keys that Ink's hooks see. */
export class InkInput extends EventEmitter {
  readonly isTTY = true;
  private unread: string | null = null;

  send(sequence: string): void {
    this.unread = sequence;
    this.emit("readable");
  }

  read(): string | null {
    const { unread } = this;
    this.unread = null;
    return unread;
  }

  setEncoding(): void {}
  setRawMode(): void {}
  ref(): void {}
  unref(): void {}
}

/** Receives whole frames from an Ink in debug mode, which writes each one with no cursor movement. */
export class InkOutput extends EventEmitter {
  private isFrameNext = false;

  constructor(private readonly onFrame: (frame: string) => void) {
    super();
    // Any number of components may follow the window's size.
    this.setMaxListeners(0);
  }

  get columns(): number {
    return process.stdout.columns;
  }

  get rows(): number {
    return process.stdout.rows;
  }

  /** Ink announces each frame just before it writes it. Any other write comes from `useStdout`. */
  readonly expectFrame = (): void => {
    this.isFrameNext = true;
  };

  write(text: string, whenWritten?: () => void): boolean {
    const isFrame = this.isFrameNext;
    this.isFrameNext = false;
    if (isFrame) this.onFrame(text);
    else if (text.trim() !== "") process.stdout.write(text);
    whenWritten?.();
    return true;
  }
}
