import { host } from "../../platform/host.js";
import { builtFile } from "../../platform/package-files.js";
import { MEMORY_BYTES } from "../limits.js";
import { FUEL_EXPORT, METERED_QUICKJS, STACK_POINTER_EXPORT } from "./meter.js";

const PAGE_BYTES = 65_536;
const LARGEST_SPARE_BYTES = 16 * 1024 * 1024;
/** The build puts its data first, then a stack of this size, then the heap. */
const RESERVED_STACK_BYTES = 5 * 1024 * 1024;

type Pointer = number;

/** The functions of quickjs-emscripten's C interface that we call. Each takes and gives numbers. */
type CFunction =
  | "malloc"
  | "free"
  | `QTS_${"NewRuntime" | "NewContext" | "RuntimeSetMaxStackSize" | "RuntimeEnableInterruptHandler"}`
  | `QTS_${"NewString" | "GetString" | "FreeCString" | "FreeValuePointer" | "GetFloat64" | "NewArrayBuffer"}`
  | `QTS_${"NewFunction" | "GetGlobalObject" | "GetUndefined" | "SetProp" | "ArgvGetJSValueConstPointer"}`
  | `QTS_${"Eval" | "Call" | "ResolveException" | "Dump" | "IsJobPending" | "ExecutePendingJob"}`;

export type QuickJs = Record<`_${CFunction}`, (...args: number[]) => Pointer> & {
  UTF8ToString(pointer: Pointer): string;
  callbacks: {
    callFunction(unused: undefined, context: Pointer, self: Pointer, argc: number, argv: Pointer, id: number): Pointer;
    shouldInterrupt(): 0 | 1;
    freeHostRef(): void;
  };
};

/** All of an instance's state: its data and its heap. Restoring one takes a few microseconds for each 100 KB. */
export interface Snapshot {
  bytes: Uint8Array;
  length: number;
}

/** One metered copy of QuickJS, whose memory can be saved and put back. */
export class Instance {
  readonly bytes: Uint8Array;
  /** How often QuickJS has asked for more memory than there is. */
  refusals = 0;
  private readonly spareBuffers: Uint8Array[] = [];
  private readonly dataEnd: number;

  private constructor(
    readonly quickJs: QuickJs,
    readonly fuel: WebAssembly.Global,
    readonly stackPointer: WebAssembly.Global,
    memory: WebAssembly.Memory,
    private readonly heap: { start: number; endIsKeptAt: number },
  ) {
    this.dataEnd = heap.start - RESERVED_STACK_BYTES;
    this.bytes = new Uint8Array(memory.buffer);
    memory.grow = (): never => {
      this.refusals++;
      throw new RangeError("The sandbox has no more memory.");
    };
  }

  static async create(): Promise<Instance> {
    const module = new WebAssembly.Module(builtFile(METERED_QUICKJS) as Uint8Array<ArrayBuffer>);
    // QuickJS's own memory limit does not hold. It has all of its memory from the start, since how far a memory can grow
    // depends on how it grew before. Pages cost nothing until they are used.
    const memory = new WebAssembly.Memory({ initial: MEMORY_BYTES / PAGE_BYTES, maximum: MEMORY_BYTES / PAGE_BYTES });

    let finish!: (quickJs: QuickJs) => Instance;
    const quickJs = await host().loadQuickJs({
      wasmMemory: memory,
      print: () => {},
      printErr: () => {},
      instantiateWasm(imports: WebAssembly.Imports, accept: (instance: WebAssembly.Instance) => void): void {
        const instance = new WebAssembly.Instance(module, imports);
        const fuel = instance.exports[FUEL_EXPORT] as WebAssembly.Global;
        const stackPointer = instance.exports[STACK_POINTER_EXPORT] as WebAssembly.Global;
        const heap = { start: stackPointer.value, endIsKeptAt: findHeapEnd(memory, stackPointer.value) };
        fuel.value = 2 ** 30;
        finish = (started) => new Instance(started, fuel, stackPointer, memory, heap);
        accept(instance);
      },
    });
    return finish(quickJs as QuickJs);
  }

  get stackBytesInUse(): number {
    return this.heap.start - this.stackPointer.value;
  }

  save(): Snapshot {
    const { bytes: memory, dataEnd, heap } = this;
    const heapEnd = new DataView(memory.buffer).getUint32(heap.endIsKeptAt, true);
    const length = dataEnd + heapEnd - heap.start;
    const spare = this.spareBuffers.pop();
    const bytes = spare && spare.length >= length ? spare : new Uint8Array(length + 4 * PAGE_BYTES);
    bytes.set(memory.subarray(0, dataEnd));
    bytes.set(memory.subarray(heap.start, heapEnd), dataEnd);
    return { bytes, length };
  }

  restore({ bytes, length }: Snapshot): void {
    const memory = this.bytes;
    memory.set(bytes.subarray(0, this.dataEnd));
    memory.set(bytes.subarray(this.dataEnd, length), this.heap.start);
  }

  /** Takes back a snapshot's buffer. Allocating one for each would keep the garbage collector busy. */
  recycle({ bytes }: Snapshot): void {
    if (this.spareBuffers.length < 4 && bytes.length < LARGEST_SPARE_BYTES) this.spareBuffers.push(bytes);
  }
}

/** Before anything runs, the allocator's note of where the heap ends is the one word that holds where it starts. */
function findHeapEnd(memory: WebAssembly.Memory, heapStart: number): number {
  const data = new Uint32Array(memory.buffer, 0, (heapStart - RESERVED_STACK_BYTES) / 4);
  const index = data.indexOf(heapStart);
  if (index < 0 || index !== data.lastIndexOf(heapStart)) {
    throw new Error("This build of QuickJS lays out its memory in a way that snapshots do not know.");
  }
  return index * 4;
}
