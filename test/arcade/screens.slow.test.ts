// What must hold on every screen.
import { hexOf } from "../support/terminal-colors.js";
import type { TerminalProgram } from "../support/terminal.js";
import { tour } from "./tour.js";

/** How the eye mixes red, green and blue into brightness: as most do, and without red or green cones. */
const EYES = { usual: [0.2126, 0.7152, 0.0722], protan: [0.114, 0.783, 0.103], deutan: [0.277, 0.667, 0.056] };

function contrast(colors: string[], weights: number[]) {
  const [dark, light] = colors
    .map((hex) => [1, 3, 5].map((start) => parseInt(hex.slice(start, start + 2), 16) / 255))
    .map((rgb) => rgb.map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4)))
    .map((rgb) => rgb.reduce((sum, value, channel) => sum + value * weights[channel], 0.05))
    .sort((a, b) => a - b);
  return light / dark;
}

async function tourOfScreens(env?: NodeJS.ProcessEnv, { columns, rows } = { columns: 80, rows: 24 }) {
  const screens: { name: string; lines: string[]; cells: ReturnType<TerminalProgram["cell"]>[] }[] = [];
  const arcade = await tour(
    (name, shown) => {
      const cells = Array.from({ length: columns * rows }, (_, index) =>
        shown.cell(index % columns, Math.floor(index / columns)),
      );
      screens.push({ name, lines: shown.lines(), cells });
    },
    env,
    { columns, rows },
  );
  return { screens, output: arcade.output };
}

let colored: Awaited<ReturnType<typeof tourOfScreens>>;
let plain: typeof colored;
let large: typeof colored;

beforeAll(async () => {
  [colored, plain, large] = await Promise.all([
    tourOfScreens(),
    tourOfScreens({ NO_COLOR: "1" }),
    tourOfScreens({}, { columns: 240, rows: 67 }),
  ]);
});

test("it fills 80 x 24, with the same keys for help, back and quit on the last row", () => {
  expect(colored.screens.length).toBeGreaterThan(25);
  for (const { name, lines } of [...colored.screens, ...plain.screens]) {
    expect(lines[0]).toMatch(/^ rollcall › .* seed 7$/);
    expect(lines[23].slice(53).trim()).toBe(name === "menu" ? "? help  Q quit" : "? help  Esc back  Q quit");
  }
});

test("it fills 240 x 67 too, with larger pictures and every word", () => {
  const halfBlocks = ({ lines }: { lines: string[] }) => lines.join("").match(/[▀▄]/g)?.length ?? 0;
  const words = (lines: string[]) =>
    lines
      .join(" ")
      .match(/[a-z]{3,}/gi)
      ?.sort();
  for (const [index, screen] of large.screens.entries()) {
    const { name, lines } = screen;
    expect([name, lines[0].length, lines[66].length, lines[66].slice(-6)]).toEqual([name, 237, 237, "Q quit"]);
    // The moles move on a clock.
    if (/^whack-a-mole-(\d|hit|over)$/.test(name)) continue;
    expect([name, words(lines)]).toEqual([name, words(colored.screens[index].lines)]);
    expect([name, halfBlocks(screen) > halfBlocks(colored.screens[index])]).toEqual([name, true]);
  }
});

test("every cell has its own background, so the terminal's makes no difference", () => {
  const bare = [...colored.screens, ...large.screens].filter(({ cells }) =>
    cells.some((cell) => cell.background === undefined),
  );
  expect(bare.map(({ name }) => name)).toEqual([]);
});

test.each(Object.entries(EYES))("all text has a contrast of 4.5 or more for a %s eye", (_eye, weights) => {
  const faint = [...colored.screens, ...large.screens].flatMap(({ name, cells }) =>
    cells
      .filter(({ character }) => !" ▀▄".includes(character))
      .filter(({ color, background }) => !color || contrast([hexOf(color)!, hexOf(background)!], weights) < 4.5)
      .map(({ color, background }) => `${name}: ${color} on ${background}`),
  );
  expect([...new Set(faint)]).toEqual([]);
});

test("NO_COLOR takes away all colour, and no word", () => {
  const tinted = plain.screens.filter(({ cells }) =>
    cells.some((cell) => (cell.color ?? cell.background) !== undefined),
  );
  expect(tinted.map(({ name }) => name)).toEqual([]);

  // The moles move on a clock, and the chart's band and its key need colour.
  const isComparable = ({ name }: { name: string }) => !/^(whack-a-mole-(\d|hit|paused|over)|simulation)$/.test(name);
  const wordsOf = ({ screens }: typeof colored) =>
    screens.filter(isComparable).map(({ lines }) => lines.join(" ").match(/[\w►★○●]+/g));
  expect(wordsOf(plain)).toEqual(wordsOf(colored));
});

test("the window is never cleared between frames, so nothing flickers", () => {
  for (const clearing of ["\x1b[2J", "\x1b[3J", "\x1b[J", "\x1b[2K", "\x1bc"]) {
    expect(colored.output.includes(clearing)).toBe(false);
  }
});
