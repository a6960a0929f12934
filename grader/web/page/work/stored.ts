// What the page keeps in the browser's storage for each assignment. docs/formats.md describes it.
import * as z from "zod/mini";

export const FORMAT_VERSION = 1;

const anyVersion = z.object({ formatVersion: z.number() });
const files = z.record(z.string(), z.string());

export const workSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  /** When the latest handout to open this work was made. `starter` is that handout's. */
  madeAt: z.string(),
  starter: files,
  files,
  authors: z.array(z.string()),
  /** In milliseconds. It is 0 until the first change. */
  changedAt: z.number(),
});

export const versionsSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  /** The newest first. */
  versions: z.array(z.object({ keptAt: z.number(), reason: z.string(), files })),
});

export type StoredWork = z.output<typeof workSchema>;
export type Version = z.output<typeof versionsSchema>["versions"][number];

export type ItemKind = "work" | "versions" | "unreadable";

export function keyOf(kind: ItemKind, id: string): string {
  return `rollcall/${kind}/${id}`;
}

/** Undefined if it is absent or damaged. */
export function parsed<Data>(schema: z.ZodMiniType<Data>, text: string | null): Data | undefined {
  try {
    return text === null ? undefined : schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

export function isFromNewerPage(text: string | null): boolean {
  return (parsed(anyVersion, text)?.formatVersion ?? 0) > FORMAT_VERSION;
}
