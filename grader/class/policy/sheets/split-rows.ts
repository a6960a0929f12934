// CSV libraries do not say where a cell is, and filling in one column while keeping every other byte needs that.

export interface Cell {
  value: string;
  /** Its place in the text, quotes included. */
  start: number;
  end: number;
}

export interface Row {
  line: number;
  cells: Cell[];
  /** A cell opens a quote that never closes. */
  isCutShort: boolean;
}

/** Splits delimited text into rows. Line ends may be of any kind, and mixed. */
export function* splitRows(text: string, delimiter: string): Generator<Row> {
  const cellEnd = new RegExp(`[${delimiter}\\r\\n]|$`, "g");
  const endFrom = (position: number): number => {
    cellEnd.lastIndex = position;
    return cellEnd.exec(text)?.index ?? text.length;
  };

  let line = 1;
  let row: Row = { line, cells: [], isCutShort: false };
  for (let start = 0; start <= text.length;) {
    let end = endFrom(start);
    let value = text.slice(start, end);
    if (/^ *"/.test(value)) {
      const open = text.indexOf('"', start);
      const close = closingQuote(text, open);
      if (close >= 0 && text.slice(close + 1, endFrom(close)).trim() === "") {
        end = endFrom(close);
        value = text
          .slice(open + 1, close)
          .replaceAll('""', '"')
          .replace(/\r\n?/g, "\n");
        line += value.split("\n").length - 1;
      } else if (close < 0 || close > end) {
        row.isCutShort = true;
      }
    }
    row.cells.push({ value, start, end });
    start = end + (text.startsWith("\r\n", end) ? 2 : 1);
    if (text[end] !== delimiter) {
      yield row;
      row = { line: ++line, cells: [], isCutShort: false };
    }
  }
}

function closingQuote(text: string, open: number): number {
  let position = text.indexOf('"', open + 1);
  while (position >= 0 && text[position + 1] === '"') position = text.indexOf('"', position + 2);
  return position;
}
