// What a marker can do on the marking page. Each action is one line of the marker's log; docs/marking.md has the format.
import { z } from "zod";
import { LONGEST_COMMENT, LONGEST_NAME, LONGEST_TITLE, MOST_POINTS } from "./limits.js";

const id = z.string().min(1).max(1000);
const marker = z.string().trim().min(1).max(LONGEST_NAME);
const points = z.number().min(-MOST_POINTS).max(MOST_POINTS);
const title = z.string().trim().min(1).max(LONGEST_TITLE);
/** Without a criterion, the points count on the total. */
const itemFields = z.object({ title, points, criterion: id.optional() });
/** `version` names the files that the marker saw. */
const onWork = { student: id, version: id };

const change = z.discriminatedUnion("do", [
  /** `over` is the item as the course file had it, so that a later edit of that file is not hidden by this one. */
  z.object({ do: z.literal("item"), item: id, ...itemFields.shape, over: itemFields.optional() }),
  z.object({
    do: z.literal("annotate"),
    ...onWork,
    /** Either a rubric item, or a comment that may have points of its own. */
    item: id.optional(),
    text: z.string().trim().min(1).max(LONGEST_COMMENT).optional(),
    points: points.optional(),
    criterion: id.optional(),
    file: id.optional(),
    line: z.int().positive().optional(),
    /** The line's text, by which it is found again in changed work. */
    code: z.string().optional(),
    /** The comment that this is an edit of. */
    replaces: id.optional(),
  }),
  /** `after` lists the finishes of this work that the marker could see. */
  z.object({ do: z.literal("finish"), ...onWork, after: z.array(id) }),
  z.object({
    do: z.literal("pass"),
    ...onWork,
    /** Whom it is for besides this student: nobody, those who fail in just this way, or those with the same hint. */
    scope: z.enum(["student", "failure", "hint"]),
    checks: z.array(z.object({ criterion: id, name: id, symptom: id })).min(1),
    reason: title,
  }),
  /** Deals the work evenly to these markers, where the course names none. */
  z.object({ do: z.literal("deal"), markers: z.array(marker) }),
  /** `target` is an item's id, or that of an annotate, finish or pass action. */
  z.object({ do: z.literal("remove"), target: id }),
  z.object({ do: z.enum(["undo", "redo"]), action: id }),
]);

/** An action as the page sends it. Its id is random, so sending it twice or copying a log counts it once. */
export const draftSchema = z.intersection(z.object({ id, by: marker }), change);
export const actionSchema = z.intersection(draftSchema, z.object({ at: z.iso.datetime({ precision: 3 }) }));

export type Change = z.output<typeof change>;
export type Draft = z.output<typeof draftSchema>;
export type Action = z.output<typeof actionSchema>;
export type DraftOf<Kind extends Change["do"]> = Extract<Draft, { do: Kind }>;
export type RubricItem = z.output<typeof itemFields> & { id: string };
