import { terminalColors } from "../../grader/host/terminal-colors.js";
import { plainColors } from "../../grader/util/text/colors.js";

const { isTTY, hasColors } = process.stdout;
afterEach(() => Object.assign(process.stdout, { isTTY, hasColors }));

test.each([
  [true, true, "\u001b[31mx\u001b[39m"],
  [true, false, "x"],
  [false, true, "x"],
])("a terminal (%s) that has colours (%s) gets %j", (isTerminal, isColoured, text) => {
  Object.assign(process.stdout, { isTTY: isTerminal, hasColors: () => isColoured });
  expect([terminalColors().red("x"), plainColors.red("x")]).toEqual([text, "x"]);
});
