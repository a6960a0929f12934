import { z } from "zod";
import { assignmentSchema, ruleSchema } from "../model/assignment/schema.js";
import { SEVERITY_NAMES } from "../model/scoring/severities.js";
import { parseJson, staysInside } from "../util/files/file-tree.js";
import { UserError } from "../util/user-error.js";
import { EDITION_FOLDER } from "./layout.js";

export const HANDOUT_FORMAT_VERSION = 1;
export const FOLDER_NAME = /^\w[\w.-]*$/;

/** What a student may know of the course's rules for one assignment. */
const courseRulesSchema = z.object({
  rubric: z.object({
    criteria: assignmentSchema.shape.criteria,
    /** The points of the criterion `tests`. It is not in `criteria`, whose keys older workspaces read strictly. */
    studentTests: z.number().optional(),
    /** Null where the course scores by shares. Without it, the assignment's own prices hold. */
    scale: z
      .object({
        prices: z.record(z.enum(SEVERITY_NAMES), z.number()),
        rules: z.record(z.string(), ruleSchema.extend({ price: z.number().optional() })),
      })
      .nullish(),
    voided: z.array(z.string()),
    mustPass: z.array(z.string()),
    extraLint: z.array(z.string()),
  }),
  /** Deadlines and the rule for late work, as sentences. */
  notices: z.array(z.string()),
});

const handoutSchema = z.object({
  formatVersion: z.literal(HANDOUT_FORMAT_VERSION),
  madeAt: z.iso.datetime(),
  /** In teaching order. */
  assignments: z.array(z.string().regex(FOLDER_NAME)).min(1),
  /** For each assignment that `update` kept from an earlier handout, when that one was made. */
  keptFrom: z.record(z.string(), z.iso.datetime()).optional(),
  /** The course's rules, by assignment. A handout made without a course has none. */
  terms: z.record(z.string(), courseRulesSchema).default({}),
  /** Every other file of the edition, with its fingerprint. */
  files: z.record(z.string().refine(isInEdition), z.string()).default({}),
});

export type CourseRules = z.output<typeof courseRulesSchema>;

/** The contents of a workspace's handout.json. */
export type Handout = z.output<typeof handoutSchema>;

export function parseHandout(bytes: Uint8Array, where: string): Handout {
  const data = parseJson(bytes);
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

function isInEdition(file: string): boolean {
  return file.startsWith(`${EDITION_FOLDER}/`) && staysInside(file);
}
