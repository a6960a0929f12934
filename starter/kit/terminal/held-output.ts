import { stripVTControlCharacters } from "node:util";

/** Past this many characters the oldest output is dropped, so that printing in an endless loop cannot fill memory. */
const LIMIT = 8_000_000;
const TAIL_CHUNKS = 100;

interface Chunk {
  stream: NodeJS.WriteStream;
  text: string;
}

/** Keeps what a program prints while the screen is in other use, to print it afterwards. */
export class HeldOutput {
  private chunks: Chunk[] = [];
  private size = 0;
  private hasDropped = false;
  private readonly writers = [process.stdout, process.stderr].map((stream) => ({ stream, write: stream.write }));

  constructor(onOutput: () => void) {
    for (const { stream } of this.writers) {
      stream.write = (data: string | Uint8Array, ...rest: unknown[]): boolean => {
        this.keep({ stream, text: typeof data === "string" ? data : Buffer.from(data).toString() });
        const whenWritten = rest.at(-1);
        if (typeof whenWritten === "function") process.nextTick(whenWritten);
        onOutput();
        return true;
      };
    }
  }

  /** The newest lines, as plain text. */
  lastLines(count: number): string[] {
    if (count <= 0 || this.chunks.length === 0) return [];
    const recent = this.chunks.slice(-TAIL_CHUNKS).map(({ text }) => text.slice(-10_000));
    const lines = stripVTControlCharacters(recent.join("")).trimEnd().split("\n");
    return lines.slice(-count).map((line) => line.replace(/\p{Cc}/gu, " "));
  }

  /** Prints everything that was held, and lets later output through. */
  release(): void {
    for (const { stream, write } of this.writers) stream.write = write;
    if (this.hasDropped) process.stdout.write("(The program printed too much to keep. This is the last of it.)\n");
    for (const { stream, text } of this.chunks.splice(0)) stream.write(text);
  }

  private keep(chunk: Chunk): void {
    this.chunks.push(chunk);
    this.size += chunk.text.length + 1;
    if (this.size <= LIMIT) return;
    this.chunks = this.chunks.slice(Math.floor(this.chunks.length / 2));
    this.size = this.chunks.reduce((sum, { text }) => sum + text.length + 1, 0);
    this.hasDropped = true;
  }
}
