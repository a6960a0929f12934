import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { watchFiles } from "../../grader/workspace/watch-files.js";
import { temporaryFolder } from "../support/folders.js";
import { write } from "./support.js";

let root: string;
let changes: number;
let stop: () => Promise<void>;

async function watching(place: string) {
  // A dot or a glob's character in the path above the folder means nothing.
  root = path.join(temporaryFolder({ ".work [1]/lab/a.ts": "", ".work [1]/other/a.ts": "" }), ".work [1]");
  changes = 0;
  stop = await watchFiles(path.join(root, place), () => changes++);
}

async function expectSeen(action: () => void) {
  const before = changes;
  action();
  for (let waits = 0; changes === before && waits < 1000; waits++) await sleep(20);
  expect(changes).toBeGreaterThan(before);
}

afterEach(() => stop());

test.each(["lab", "lab/a.ts"])("%s is followed through saves that replace the file", async (place) => {
  await watching(place);
  for (const text of ["one", "two"]) {
    write(root, "lab/.swap", text);
    await expectSeen(() => fs.renameSync(path.join(root, "lab/.swap"), path.join(root, "lab/a.ts")));
  }
});

test("a folder is followed after it is deleted and restored", async () => {
  await watching("lab");
  await expectSeen(() => fs.renameSync(path.join(root, "lab"), path.join(root, "gone")));
  await expectSeen(() => write(root, "lab/helpers/b.ts", "new"));
  await expectSeen(() => write(root, "lab/helpers/b.ts", "edited"));
});

test("a save counts once, and neither an editor's own files nor another folder's count", async () => {
  await watching("lab");
  write(root, "lab/.swap", "saved");
  await expectSeen(() => fs.renameSync(path.join(root, "lab/.swap"), path.join(root, "lab/a.ts")));
  for (const file of ["lab/.a.ts.swp", "lab/a.ts~", "lab/node_modules/b.js", "other/a.ts"]) write(root, file, "new");
  await sleep(1500);
  expect(changes).toBe(1);
});
