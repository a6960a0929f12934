// The count by which a program shows that it is not stuck. It is apart from the watch so that `readLine` loads none of that.
let beats: Int32Array | undefined;

/** Starts counting beats, in memory that another thread can read. */
export function countBeats(): Int32Array {
  return (beats ??= new Int32Array(new SharedArrayBuffer(4)));
}

export function beat(): void {
  if (beats) Atomics.add(beats, 0, 1);
}
