export interface OutputFile {
  /** Relative to the results folder, with forward slashes. */
  path: string;
  contents: string | Uint8Array;
}

export interface Output {
  files: OutputFile[];
  warnings: string[];
}
