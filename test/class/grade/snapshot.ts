import fs from "node:fs";
import path from "node:path";

/** Each file under a folder, with its contents and the time it was last written. */
export function snapshotOf(folder: string) {
  const files = fs.readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  return Object.fromEntries(
    files.flatMap((name) => {
      const stats = fs.statSync(path.join(folder, name));
      return stats.isFile()
        ? [[name, { written: stats.mtimeMs, text: fs.readFileSync(path.join(folder, name), "latin1") }]]
        : [];
    }),
  );
}
