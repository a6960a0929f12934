import { z } from "zod";
import { decodeText } from "../files/decode.js";
import { UserError } from "../user-error.js";

export const HANDOUT_FORMAT_VERSION = 1;

const handoutSchema = z.object({
  formatVersion: z.literal(HANDOUT_FORMAT_VERSION),
  madeAt: z.iso.datetime(),
  /** In teaching order. */
  assignments: z.array(z.string().regex(/^\w[\w.-]*$/)),
  /** The commands that the instructor chose to add. */
  extras: z.array(z.string()).default([]),
  /** A fingerprint of each file that a student may edit, as handed out. It tells an untouched file from work. */
  fingerprints: z.record(z.string(), z.string()).default({}),
});

/** The contents of a workspace's handout.json. */
export type Handout = z.output<typeof handoutSchema>;

export function parseHandout(bytes: Uint8Array, where: string): Handout {
  const data = parseJson(decodeText(bytes));
  const version = z.object({ formatVersion: z.number() }).safeParse(data).data?.formatVersion ?? 0;
  if (version > HANDOUT_FORMAT_VERSION) {
    throw new UserError(
      `${where} was made by a newer rollcall than this one.\n` +
        "Unzip the newest handout into a new folder, and copy your assignments' folders into it.",
    );
  }
  const parsed = handoutSchema.safeParse(data);
  if (parsed.success) return parsed.data;
  throw new UserError(`${where} is damaged. Download the handout again, and take that file from it.`);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
