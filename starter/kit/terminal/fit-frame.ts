export interface Size {
  columns: number;
  rows: number;
}

export function fits(needed: Size, window: Size): boolean {
  return window.columns >= needed.columns && window.rows >= needed.rows;
}

/** The rows to show in this window: the frame and then the newest output, or else what is in the way. */
export function fitFrame(
  frame: string[],
  needed: Size,
  window: Size,
  lastPrinted: (count: number) => string[],
): string[] {
  if (!fits(needed, window)) {
    return [
      "This window is too small.",
      `It has ${window.columns} x ${window.rows} cells.`,
      `It needs ${needed.columns} x ${needed.rows}.`,
      "Make it larger to go on,",
      "or press Ctrl-C to quit.",
    ];
  }
  if (frame.length > window.rows) {
    return [...frame.slice(0, window.rows - 1), `This window is too small to show all ${frame.length} rows.`];
  }
  const printed = lastPrinted(window.rows - frame.length - 1);
  return [...frame, "", ...printed.map((line) => line.slice(0, window.columns))];
}
