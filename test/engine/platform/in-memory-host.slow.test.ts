import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { pathsUnder } from "../../../grader/util/files/file-tree.js";
import { packageRoot } from "../../support/package-root.js";
import { craps, edited, engine, jobFor, reference } from "../grading.js";
import { bundleForBrowser } from "./bundle.js";

/** All that a host has to offer as files, for a console program. */
const INSTALLED: [folder: string, files: RegExp][] = [
  ["dist/grader/engine/sandbox", /\.(entry\.js|wasm)$/],
  ["dist/starter/kit", /\.d\.ts$/],
  ["node_modules/typescript", /^package\.json$|^lib\/(lib\.(es|decorators).*|typescript)\.d\.ts$/],
  ["node_modules/@types/node", /\.(d\.ts|json)$/],
  ["node_modules/undici-types", /\.(d\.ts|json)$/],
];

test("the engine examines programs on a host that has only memory, as it does on Node's", async () => {
  const installed = Object.fromEntries(
    INSTALLED.flatMap(([folder, wanted]) =>
      pathsUnder(path.join(packageRoot, folder))
        .filter((file) => wanted.test(file))
        .map((file) => [
          `/in-memory/${folder}/${file}`,
          fs.readFileSync(path.join(packageRoot, folder, file), "base64"),
        ]),
    ),
  );
  const wrong = `${edited("sum === point", "sum === point || sum === 11")}\nconst unused: string = process.pid;\n`;
  const programs = [reference, wrong];
  const bundle = bundleForBrowser([path.join(__dirname, "fixtures", "entry.ts")]).outputFiles[0].text;
  const input = JSON.stringify({ bundle, installed, assignment: { ...craps, folder: "/nowhere" }, programs });

  const output = execFileSync(process.execPath, [path.join(__dirname, "fixtures", "in-memory.js")], { input });
  const onNode = await Promise.all(programs.map((program) => engine.examine(jobFor(program))));
  expect(JSON.parse(output.toString())).toEqual(onNode);
  const failedKinds = onNode.map(
    ({ verdicts }) => new Set(verdicts.filter((v) => v.status === "failed").map((v) => v.kind)),
  );
  expect(failedKinds).toEqual([new Set(), new Set(["compiler", "behaviour"])]);
});
