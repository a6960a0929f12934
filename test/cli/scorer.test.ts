import { fork } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { temporaryFolder } from "../support/folders.js";
import { packageRoot } from "../support/package-root.js";

test("scores follow the next mark even after a scoring that took hours, as when the laptop slept", async () => {
  const folder = temporaryFolder({
    "clock.cjs": "let now = Date.now(); Date.now = () => (now += 3_600_000);",
    "results/marks/A.jsonl": "",
  });
  const script = path.join(packageRoot, "dist/grader/cli/scorer/scorer-process.js");
  const scorer = fork(script, ["results"], { cwd: folder, execArgv: ["--require", "./clock.cjs"] });
  try {
    const [first] = await once(scorer, "message");
    fs.appendFileSync(path.join(folder, "results/marks/A.jsonl"), "\n");
    let latest = first;
    while (latest.stamp === first.stamp) [latest] = await once(scorer, "message");
    expect(latest.stamp).toContain("A.jsonl");
  } finally {
    scorer.kill();
    await once(scorer, "close");
  }
});
