import type { Item } from "../item.js";
import { isSupportFile, isSystemFile } from "../name-patterns.js";
import { blackboard } from "./blackboard.js";
import { brightspace } from "./brightspace.js";
import { canvas } from "./canvas.js";
import { gradescope } from "./gradescope.js";
import type { Layout } from "./layout.js";
import { moodle } from "./moodle.js";

/** Canvas comes last, since its names are the least distinctive. */
const PLATFORMS = [gradescope, moodle, blackboard, brightspace, canvas];

/**
 * The platform whose names most entries have. A student can name files to fit another platform too, but they
 * still fit the true one, so no number of them changes the answer.
 */
export function platformOf(entries: Item[]): Layout | undefined {
  const usable = entries.filter((entry) => !isSystemFile(entry));
  const counts = PLATFORMS.map((layout) => layout.countOwn(usable));
  const most = Math.max(...counts);
  const layout = PLATFORMS[counts.indexOf(most)];
  if (most === 0) return undefined;
  if (layout === gradescope) return layout;
  const distinctive = usable.filter((entry) => !isSupportFile(entry));
  const evidence = distinctive.length > 0 ? distinctive : usable;
  const margin = 2 * layout.countOwn(evidence) - evidence.length;
  return margin > 0 || (margin === 0 && layout !== canvas) ? layout : undefined;
}
