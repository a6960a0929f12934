/** A fault in a suite that no program could have caused. The message is for its author. */
export class SuiteMistake extends Error {
  override readonly name = "SuiteMistake";
}
