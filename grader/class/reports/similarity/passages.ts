import { WinnowFilter } from "@dodona/dolos-core";
import { mayHoldCode } from "../../../model/file-kinds.js";
import type { SourceFile } from "../../../model/file-types.js";
import { tokensOf } from "./tokens.js";

/** A run of tokens, about two or three lines long. One starts at every token. */
export interface Passage {
  hash: number;
  firstLine: number;
  lastLine: number;
}

const TOKENS_IN_A_PASSAGE = 20;
/** A wider window keeps only some passages, and then one that everybody has can seem to be rare. */
const WINDOW = 1;
/** Ten times a long assignment. */
const MOST_TOKENS_IN_A_FILE = 30_000;
const filter = new WinnowFilter(TOKENS_IN_A_PASSAGE, WINDOW);

export function passagesOf({ path, text }: SourceFile): Passage[] {
  const tokens = mayHoldCode(path) ? tokensOf(text).slice(0, MOST_TOKENS_IN_A_FILE) : [];
  return filter
    .fingerprints(tokens.map((token) => token.text))
    .map(({ hash, start, stop }) => ({ hash, firstLine: tokens[start].line, lastLine: tokens[stop].line }));
}

export function hashesOf(files: SourceFile[]): Set<number> {
  return new Set(files.flatMap(passagesOf).map(({ hash }) => hash));
}
