import fs from "node:fs";
import { DateTime } from "luxon";
import { z } from "zod";
import { latenessOf, type Lateness } from "../../class/policy/lateness/late-penalty.js";
import { parseJson } from "../../util/files/file-tree.js";
import { UserError } from "../../util/user-error.js";
import type { Plan } from "../plan.js";

const time = z.iso.datetime({ offset: true });
const dates = z.object({ due_date: time.nullish() }).nullish();

const metadataSchema = z.object({
  created_at: time,
  assignment: dates,
  /** A student's own `assignment` has their extension. */
  users: z.array(z.object({ assignment: dates })).nullish(),
});

/** How late Gradescope says that the work was. The clock plays no part, so a regrade gives the same answer. */
export function latenessIn(metadataFile: string, { timeZone, due }: Plan): Lateness | undefined {
  const parsed = metadataSchema.safeParse(parseJson(fs.readFileSync(metadataFile)));
  if (!parsed.success) {
    throw new UserError(`${metadataFile} does not say how late the work was.\n${z.prettifyError(parsed.error)}`);
  }
  const { created_at: createdAt, assignment, users } = parsed.data;
  // As in `grade`, a group shares its latest deadline, and an extension never brings one forward.
  const deadlines = [assignment?.due_date ?? due, ...(users ?? []).map((user) => user.assignment?.due_date)]
    .filter((text) => typeof text === "string")
    .map((text) => DateTime.fromISO(text, timeZone ? { zone: timeZone } : { setZone: true }));
  const latest = DateTime.max(...deadlines);
  return latest && latenessOf(DateTime.fromISO(createdAt), latest);
}
