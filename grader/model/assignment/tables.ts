// Tables of input and expected output, which need no suite.
import type { Assignment } from "./schema.js";

export const TABLES = { public: "tests/public.yaml", hidden: "tests/hidden.yaml" } as const;

export const COMPARISONS = ["lines", "exact", "loose"] as const;
export type Comparison = (typeof COMPARISONS)[number];

/** One run of the program, with all that its table leaves unsaid filled in. */
export interface Case {
  name: string;
  criterion: string;
  input: string;
  output: string;
  compare: Comparison;
  args: string[];
  /** Beside the provided files, or in their place. */
  files: Record<string, string>;
  hint?: string;
  rule?: string;
  weight?: number;
}

export function isTable(path: string): boolean {
  return path === TABLES.public || path === TABLES.hidden;
}

export function hasTables({ texts }: Assignment): boolean {
  return Object.values(TABLES).some((path) => path in texts);
}

export function casesIn({ texts }: Assignment, path: string): Case[] {
  return JSON.parse(texts[path]);
}
