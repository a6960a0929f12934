import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { remove } from "../../grader/util/files/remove.js";

const made: string[] = [];

afterAll(() => {
  for (const folder of made) remove(folder);
});

/** Makes a folder outside the checkout that holds these files. It is removed when the test file ends. */
export function temporaryFolder(files: Record<string, string | Uint8Array> = {}) {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "rollcall-test-")));
  made.push(folder);
  for (const [name, contents] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), contents);
  }
  return folder;
}
