import { execFileSync } from "node:child_process";
import { ink } from "../../../grader/engine/sandbox/guest/view/ink.js";
import { packageRoot } from "../../support/package-root.js";

jest.mock("../../../grader/engine/sandbox/guest/process.js", () => ({ guestProcess: {} }));

/** Ink is ESM only, so it is asked in a process of its own. */
function askRealInk(expression) {
  const script = `import * as ink from "ink"; import boxes from "cli-boxes"; console.log(JSON.stringify(${expression}));`;
  return JSON.parse(
    execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: packageRoot, encoding: "utf8" }),
  );
}

const real = askRealInk(
  "{ names: Object.keys(ink), borderStyles: Object.keys(boxes).filter((name) => boxes[name].top) }",
);

test("the stand-in has everything that Ink exports, and no more", () => {
  expect(Object.keys(ink).sort()).toEqual([...real.names, "__esModule"].sort());
});

test("a Box takes each of Ink's border styles, and refuses another", () => {
  for (const borderStyle of real.borderStyles) expect(ink.Box({ borderStyle })).toMatchObject({ type: "ink-box" });
  expect(() => ink.Box({ borderStyle: "rounded" })).toThrow(/no borderStyle "rounded"/);
});
