// What it costs to write a class's pages, apart from grading it.
import path from "node:path";
import { fileURLToPath } from "node:url";
import { CACHE_FOLDER, FEEDBACK_FOLDER } from "../grader/class/record/folder-layout.js";
import type { Assignment } from "../grader/model/assignment/schema.js";
import { remove } from "../grader/util/files/remove.js";
import { writeClass, type Programs } from "./classes.js";
import type { Figure } from "./figure.js";
import { atMost } from "./grading.js";
import { CLI, inScratchFolder, measureNode, type Measurement } from "./measure.js";

const [GRADED, SMALL, LARGE] = [20, 300, 3000];
const RUN = fileURLToPath(new URL("pages-run.js", import.meta.url));

export function benchPages({ id }: Assignment, { ordinary }: Programs): Promise<Figure[]> {
  return inScratchFolder(async (scratch) => {
    const [download, results] = [path.join(scratch, "class"), path.join(scratch, "results")];
    writeClass(download, GRADED, (index) => ordinary[index % ordinary.length]);
    await measureNode([CLI, "grade", id, download, "--out", results, "--no-locate"], scratch);
    const afresh = (size: number): Promise<Measurement> => {
      for (const folder of [CACHE_FOLDER, FEEDBACK_FOLDER]) remove(path.join(results, folder));
      return measureNode([RUN, results, String(size)], scratch);
    };
    const [small, large] = [await afresh(SMALL), await afresh(LARGE)];
    const oneChanged = await measureNode([RUN, results, String(LARGE), "1"], scratch);
    const name = `Pages, ${LARGE} against ${SMALL}`;
    return [
      atMost(1, `${name}: time`, large.milliseconds / LARGE, small.milliseconds / SMALL, "ms a student"),
      atMost(1.5, `${name}: peak memory`, large.peakMegabytes, small.peakMegabytes, "MB"),
      atMost(
        0.75,
        `Pages of ${LARGE} again, with one score changed`,
        oneChanged.milliseconds,
        large.milliseconds,
        "ms",
      ),
    ];
  });
}
