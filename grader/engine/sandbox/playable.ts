import type { CompiledProgram } from "../compiler/compile-program.js";
import type { SourceFile } from "../../model/file-types.js";

/** A program that is ready to play. It is plain data, so that it can be sent to another process. */
export interface Playable {
  program: CompiledProgram;
  sources: SourceFile[];
  /** Which files were picked, where that is not obvious. */
  notes: string[];
  /** The absolute path that the files' paths start from, if they are on disk. */
  folder?: string;
  isSandboxed: boolean;
  seed?: number;
}
