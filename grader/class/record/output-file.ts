export interface OutputFile {
  /** Relative to the results folder, with forward slashes. */
  path: string;
  contents: string | Uint8Array;
}
