// Finding a student again in another assignment's results.
import type { Platform } from "../../record/hand-in.js";
import type { Identity } from "./identity.js";

export function termIdentity(
  { id, name, aliases, rosterId }: Identity & { rosterId?: string },
  platform: Platform,
): Identity {
  return {
    id: rosterId ?? id,
    name,
    aliases: platform === "brightspace" ? [...aliases, `brightspace ${id}`] : aliases,
  };
}

/** Moodle numbers its participants afresh for each assignment. Elsewhere on one platform, an id is for the term. */
export function needsNames(platforms: Platform[]): boolean {
  return platforms.some((platform) => platform === "moodle" || platform !== platforms[0]);
}
