/** As much of Node's Buffer as reading text takes. It is always UTF-8. */
export class TextBuffer extends Uint8Array {
  /** Decoding costs steps, and most programs only turn the bytes back into what they were made from. */
  #text: string | undefined;

  static override from(source: unknown): TextBuffer {
    if (typeof source !== "string") return new TextBuffer(source as number[]);
    const bytes = unescape(encodeURIComponent(source));
    const buffer = new TextBuffer(bytes.length);
    for (let index = 0; index < bytes.length; index++) buffer[index] = bytes.charCodeAt(index);
    buffer.#text = source;
    return buffer;
  }

  static alloc(size: number): TextBuffer {
    return new TextBuffer(size);
  }

  static concat(buffers: TextBuffer[]): TextBuffer {
    return TextBuffer.from(buffers.join(""));
  }

  static isBuffer(value: unknown): boolean {
    return value instanceof TextBuffer;
  }

  static byteLength(text: string): number {
    return TextBuffer.from(text).length;
  }

  override toString(encoding = "utf8", start?: number, end?: number): string {
    if (!/^(utf-?8|ascii|latin1)$/i.test(encoding))
      throw new Error(`A Buffer holds only text here, and not ${encoding}.`);
    if (this.#text !== undefined && start === undefined) return this.#text;
    return decodeURIComponent(
      escape(Array.from(this.subarray(start, end), (byte) => String.fromCharCode(byte)).join("")),
    );
  }
}
