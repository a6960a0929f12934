/** A file as it was handed in. The engine reads only the contents that `isWorthReading` asks for. */
export interface SubmittedFile {
  /** Relative to the submission, with forward slashes. */
  path: string;
  bytes: Uint8Array;
}

/** A decoded file that is part of the graded program. */
export interface SourceFile {
  /** Its path as it was handed in, which is the name that messages use. */
  path: string;
  /** Without a byte order mark, and with `\n` line ends. */
  text: string;
  /** The file in assignment.yaml that it was graded as. A helper file that is only imported has none. */
  role?: string;
}
