// The page's engine and Node's say the same of every sample: each verdict, message, hint, line and diagnosis.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { readSamples } from "../../grader/authoring/verify/samples.js";
import { builtInAssignments } from "../../grader/host/load-assignment.js";
import { engine } from "../engine/grading.js";
import { bundleForBrowser } from "../engine/platform/bundle.js";
import { makePage, newProfile, surprises } from "./page.js";

/** The one difference that is meant. */
const IN_A_BROWSER = /went some hundreds of calls deep, .*? would never end\./g;
const IN_NODE = "calls itself without end (endless recursion).";

let page: Page;

beforeAll(async () => {
  const file = makePage();
  const html = fs.readFileSync(file, "utf8");
  fs.writeFileSync(file, html.slice(0, html.lastIndexOf("<script>")));
  page = await (await newProfile()).newPage();
  await page.goto(pathToFileURL(file).href);
  const script = bundleForBrowser([path.join(__dirname, "fixtures", "examine.ts")], {
    format: "iife",
    packages: "bundle",
  });
  await page.evaluate(script.outputFiles[0].text);
});

test.each(builtInAssignments().map((assignment) => [assignment.id, assignment]))("%s", async (id, assignment) => {
  const { reference, starter, right, mistakes } = readSamples(assignment);
  expect(mistakes.length).toBeGreaterThan(20);
  for (const { name, files } of [reference, starter, ...right, ...mistakes]) {
    const encoded = files.map((file) => [file.path, Buffer.from(file.bytes).toString("base64")]);
    const [inPage, inNode] = await Promise.all([
      page.evaluate(([id, encoded]) => globalThis.examine(id, encoded), [id, encoded]),
      engine.examine({ assignment, files, scope: "public" }),
    ]);
    expect(inNode.status).toBe("graded");
    expect({ name, ...JSON.parse(inPage.replace(IN_A_BROWSER, IN_NODE)) }).toEqual({ name, ...inNode });
  }
  expect(surprises).toEqual([]);
});
