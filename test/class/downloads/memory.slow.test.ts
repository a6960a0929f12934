import { execFileSync } from "node:child_process";
import { temporaryFolder } from "../../support/folders.js";
import { packageRoot } from "../../support/package-root.js";
import { RIGHT } from "../grade/made-up-class.js";

const PADDING = "// A line to make the file large.\n".repeat(3000);
const STUDENTS = 40;

test("an open download keeps none of the files that were read to compare attempts", () => {
  const uploads = Array.from({ length: STUDENTS }, (_, n) => [
    [`student_${4000 + n}_${90_000 + 2 * n}_helper.ts`, `export const ONE = 1;\n${PADDING}`],
    [`student_${4000 + n}_${90_001 + 2 * n}_craps.ts`, RIGHT + PADDING],
  ]).flat();
  const folder = temporaryFolder(Object.fromEntries(uploads));
  // In a process of its own, where garbage can be collected on demand. A second call frees what the first finalised.
  const script = `import { openDownload } from "./dist/grader/class/downloads/open-download.js";
    import { findAssignment } from "./dist/grader/host/load-assignment.js";
    const inUse = () => (gc(), gc(), process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers);
    const assignment = findAssignment("craps");
    const before = inUse();
    const download = await openDownload(${JSON.stringify(folder)}, assignment);
    console.log(JSON.stringify({ kept: inUse() - before, students: download.handIns.length }));`;
  const options = { cwd: packageRoot, input: script, encoding: "utf8" } as const;
  const { kept, students } = JSON.parse(
    execFileSync(process.execPath, ["--expose-gc", "--input-type=module"], options),
  );
  expect(students).toBe(STUDENTS);
  expect(kept).toBeLessThan((uploads.length * PADDING.length) / 2);
});
