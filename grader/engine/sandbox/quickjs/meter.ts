// QuickJS asks whether to stop only between instructions, so one call of a built-in such as indexOf can run for
// minutes. A clock would catch that, but not alike on a busy machine. Instead, the build rewrites QuickJS's WebAssembly
// so that every loop in it, and every bulk copy, spends from a counter, and traps when the counter runs out.
import { concatBytes, utf8ToBytes } from "@noble/hashes/utils";

/** Where the build puts the result, in dist/. */
export const METERED_QUICKJS = "grader/engine/sandbox/quickjs/metered.wasm";
export const FUEL_EXPORT = "fuel";
export const STACK_POINTER_EXPORT = "stackPointer";

const [GLOBAL_SECTION, EXPORT_SECTION, CODE_SECTION] = [6, 7, 10];
// QuickJS's only global is its stack pointer. Ours follow it.
const [STACK_POINTER, FUEL, SCRATCH] = [0, 1, 2];
const [UNREACHABLE, LOOP, IF, END, GLOBAL_GET, GLOBAL_SET, I32_CONST] = [0x00, 0x03, 0x04, 0x0b, 0x23, 0x24, 0x41];
const [I32_LESS_THAN, I32_SUBTRACT, I32_SHIFT_RIGHT, PREFIXED] = [0x48, 0x6b, 0x76, 0xfc];
const [MEMORY_COPY, MEMORY_FILL] = [10, 11];
const [I32, MUTABLE, NO_RESULT, EXPORTS_GLOBAL] = [0x7f, 1, 0x40, 3];

const SPEND_ONE = Uint8Array.from([
  ...[GLOBAL_GET, FUEL, I32_CONST, 1, I32_SUBTRACT, GLOBAL_SET, FUEL],
  ...[GLOBAL_GET, FUEL, I32_CONST, 0, I32_LESS_THAN, IF, NO_RESULT, UNREACHABLE, END],
]);
/** Spends one for each 32 bytes of the length that is on top of the stack, and leaves the length there. */
const SPEND_BY_LENGTH = Uint8Array.from([
  ...[GLOBAL_SET, SCRATCH],
  ...[GLOBAL_GET, FUEL, GLOBAL_GET, SCRATCH, I32_CONST, 5, I32_SHIFT_RIGHT, I32_SUBTRACT, GLOBAL_SET, FUEL],
  ...[GLOBAL_GET, SCRATCH],
]);
const NEW_COUNTER = Uint8Array.from([I32, MUTABLE, I32_CONST, 0, END]);

class Reader {
  offset = 0;
  constructor(readonly bytes: Uint8Array) {}

  get isDone(): boolean {
    return this.offset >= this.bytes.length;
  }

  /** An unsigned LEB128 number. A signed one has the same length, so this skips those too. */
  number(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.offset++];
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  take(length: number): Uint8Array {
    return this.bytes.subarray(this.offset, (this.offset += length));
  }
}

export function withMeter(wasm: Uint8Array): Uint8Array {
  const reader = new Reader(wasm);
  const pieces = [reader.take(8)];
  while (!reader.isDone) {
    const id = reader.number();
    pieces.push(Uint8Array.of(id), sized(meteredSection(id, reader.take(reader.number()))));
  }
  return concatBytes(...pieces);
}

function meteredSection(id: number, section: Uint8Array): Uint8Array {
  const reader = new Reader(section);
  const count = reader.number();
  const extendedBy = (...added: Uint8Array[]): Uint8Array =>
    concatBytes(encoded(count + added.length), section.subarray(reader.offset), ...added);

  switch (id) {
    case GLOBAL_SECTION:
      if (count !== 1) throw new Error("This build of QuickJS has globals that the step meter does not know.");
      return extendedBy(NEW_COUNTER, NEW_COUNTER);
    case EXPORT_SECTION:
      return extendedBy(globalExport(FUEL_EXPORT, FUEL), globalExport(STACK_POINTER_EXPORT, STACK_POINTER));
    case CODE_SECTION: {
      const bodies = Array.from({ length: count }, () => sized(meteredBody(reader.take(reader.number()))));
      return concatBytes(encoded(count), ...bodies);
    }
    default:
      return section;
  }
}

function meteredBody(body: Uint8Array): Uint8Array {
  const reader = new Reader(body);
  for (let fields = 2 * reader.number(); fields > 0; fields--) reader.number(); // the locals: a count and a type each

  const pieces: Uint8Array[] = [];
  let copiedTo = 0;
  const insert = (offset: number, code: Uint8Array): void => {
    pieces.push(body.subarray(copiedTo, offset), code);
    copiedTo = offset;
  };
  while (!reader.isDone) {
    const start = reader.offset;
    const opcode = body[reader.offset++];
    const isBulk = opcode === PREFIXED && [MEMORY_COPY, MEMORY_FILL].includes(body[reader.offset]);
    skipOperands(opcode, reader);
    if (opcode === LOOP) insert(reader.offset, SPEND_ONE);
    if (isBulk) insert(start, SPEND_BY_LENGTH);
  }
  return concatBytes(...pieces, body.subarray(copiedTo));
}

/** The operand counts are those of "Binary Format: Instructions" in the WebAssembly specification. */
function skipOperands(opcode: number, reader: Reader): void {
  let numbers = 0;
  if (opcode >= 0x45 && opcode <= 0xc4) return; // arithmetic
  if (opcode >= 0x20 && opcode <= 0x24)
    numbers = 1; // variables
  else if ((opcode >= 0x28 && opcode <= 0x3e) || opcode === 0x11)
    numbers = 2; // loads, stores, indirect calls
  else if (opcode >= 0x3f && opcode <= 0x42)
    numbers = 1; // memory size, integer constants
  else if ([0x02, 0x03, 0x04, 0x0c, 0x0d, 0x10].includes(opcode))
    numbers = 1; // blocks, branches, calls
  else if (opcode === 0x0e)
    numbers = reader.number() + 1; // branch table
  else if (opcode === 0x43 || opcode === 0x44)
    reader.take(opcode === 0x43 ? 4 : 8); // float constants
  else if (opcode === PREFIXED) numbers = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1][reader.number()];
  else if (![0x00, 0x01, 0x05, 0x0b, 0x0f, 0x1a, 0x1b].includes(opcode)) {
    throw new Error(`This build of QuickJS has an instruction that the step meter does not know: ${opcode}.`);
  }
  while (numbers-- > 0) reader.number();
}

function globalExport(name: string, index: number): Uint8Array {
  return concatBytes(sized(utf8ToBytes(name)), Uint8Array.of(EXPORTS_GLOBAL, index));
}

function sized(bytes: Uint8Array): Uint8Array {
  return concatBytes(encoded(bytes.length), bytes);
}

function encoded(value: number): Uint8Array {
  return value < 128 ? Uint8Array.of(value) : Uint8Array.of((value & 127) | 128, ...encoded(value >>> 7));
}
