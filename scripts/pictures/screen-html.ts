import type { TerminalProgram } from "../../test/support/terminal.js";
import { hexOf } from "../../test/support/terminal-colors.js";

type Cell = ReturnType<TerminalProgram["cell"]>;
export type Snapshot = Cell[][];

export interface Theme {
  color: string;
  background: string;
}

export const DARK: Theme = { color: "#d8d8d8", background: "#16181d" };
export const LIGHT: Theme = { color: "#202020", background: "#ffffff" };

/** The cells that are on the screen now, from the top. */
export function snapshot(program: TerminalProgram, rows = program.terminal.rows): Snapshot {
  const { cols } = program.terminal;
  return Array.from({ length: rows }, (_, y) => Array.from({ length: cols }, (_, x) => program.cell(x, y)));
}

/** A page that shows screens side by side. */
export function screensHtml(screens: { cells: Snapshot; theme: Theme }[], across: number): string {
  const style = `
    body { margin: 0 }
    main { display: inline-grid; grid-template-columns: repeat(${across}, auto); gap: 12px }
    section { padding: 10px; border-radius: 8px; font: 15px/18px "DejaVu Sans Mono", Menlo, Consolas, monospace }
    div { display: flex }
    span { width: 9px; height: 18px; flex: none; white-space: pre }`;
  const sections = screens.map(({ cells, theme }) => {
    const rows = cells.map((row) => `<div>${row.map((cell) => cellHtml(cell, theme)).join("")}</div>`);
    return `<section style="background:${theme.background}">${rows.join("")}</section>`;
  });
  return `<!doctype html><meta charset="utf-8"><style>${style}</style><main>${sections.join("")}</main>`;
}

function cellHtml(cell: Cell, theme: Theme): string {
  const colors = [hexOf(cell.color) ?? theme.color, hexOf(cell.background) ?? theme.background];
  const [ink, paper] = cell.inverse ? colors.reverse() : colors;
  // Terminals draw block characters themselves, so that they meet with no seam.
  const halves = { "▀": [ink, paper], "▄": [paper, ink], "█": [ink, ink] }[cell.character];
  if (halves) return `<span style="background:linear-gradient(${halves[0]} 50%,${halves[1]} 50%)"></span>`;
  const look = `${cell.bold ? "font-weight:bold;" : ""}color:${ink}${cell.dim ? "a0" : ""};background:${paper}`;
  return `<span style="${look}">${cell.character.replace(/[&<]/, (mark) => `&#${mark.charCodeAt(0)};`)}</span>`;
}
