import fs from "node:fs";
import path from "node:path";
import { temporaryFolder } from "../../support/folders.js";

/** The least that `run` takes for a workspace. Its one assignment, "toy", requires the files that are given. */
export function toyWorkspace(kind: "console" | "canvas" | "view", files: Record<string, string>) {
  const required = Object.entries(files).map(([name, text]) => ({
    name,
    declares: /\bmain\b/.test(text) ? ["main"] : [],
  }));
  const criteria = [{ id: "works", title: "Works", points: 1 }];
  const manifest = { formatVersion: 1, title: "Toy", summary: "For tests", kind, files: required, criteria };
  const cwd = temporaryFolder({
    "rollcall/handout.json": JSON.stringify({ formatVersion: 1, madeAt: "2026-01-05T09:00:00Z", assignments: ["toy"] }),
    "rollcall/assignments/toy/assignment.yaml": JSON.stringify(manifest),
    ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`toy/${name}`, text])),
  });
  return {
    cwd,
    /** The arguments that play the same files as someone's submission. */
    asSubmission: ["run", "rollcall/assignments/toy", "toy"],
    edit(name: string, from: string, to: string) {
      const file = path.join(cwd, "toy", name);
      const text = fs.readFileSync(file, "utf8");
      if (!text.includes(from)) throw new Error(`${name} does not hold ${from}`);
      fs.writeFileSync(file, text.replace(from, to));
    },
  };
}
