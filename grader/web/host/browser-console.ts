// Node's console, as far as the sandbox offers it. A test compares the two.
import { format, inspect } from "node-inspect-extracted";
import stringWidth from "string-width";

const GROUP_INDENT = "  ";

/** Returns a function that gives the text which `console[method](...args)` prints in Node. */
export function newConsole(): (method: string, args: unknown[]) => string {
  let indent = "";
  const counts = new Map<string, number>();
  const line = (...args: unknown[]): string => `${indent}${format(...args).replaceAll("\n", `\n${indent}`)}\n`;

  return (method, args) => {
    const [first, ...rest] = args;
    const label = method.startsWith("count") ? String(first === undefined ? "default" : first) : "";
    switch (method) {
      case "log":
      case "info":
      case "debug":
      case "warn":
      case "error":
      case "trace":
        return line(...args);
      case "dir":
        return line(inspect(first, { ...(rest[0] as object) }));
      case "table":
        return line(isObject(first) ? table(first, rest[0] as string[] | undefined) : first);
      case "assert":
        return first
          ? ""
          : line(rest.length > 0 ? `Assertion failed: ${rest[0]}` : "Assertion failed", ...rest.slice(1));
      case "group":
      case "groupCollapsed": {
        const heading = args.length > 0 ? line(...args) : "";
        indent += GROUP_INDENT;
        return heading;
      }
      case "groupEnd":
        indent = indent.slice(GROUP_INDENT.length);
        return "";
      case "count":
        counts.set(label, (counts.get(label) ?? 0) + 1);
        return line(`${label}: ${counts.get(label)}`);
      case "countReset":
        counts.delete(label);
        return "";
      default:
        return "";
    }
  };
}

function table(data: object, properties?: string[]): string {
  const [heading, ...rows] = cellsOf(data, properties);
  const widths = heading.map((_, column) => Math.max(...[heading, ...rows].map((row) => stringWidth(row[column]))));
  const padded = (cell: string, column: number): string => cell + " ".repeat(widths[column] - stringWidth(cell));
  const row = (cells: string[]): string => `│ ${cells.map(padded).join(" │ ")} │`;
  const rule = ([left, cross, right]: string): string =>
    left + widths.map((width) => "─".repeat(width + 2)).join(cross) + right;
  return [rule("┌┬┐"), row(heading), rule("├┼┤"), ...rows.map(row), rule("└┴┘")].join("\n");
}

/** The first row is the heading. */
function cellsOf(data: object, properties?: string[]): string[][] {
  if (data instanceof Map || data instanceof Set) {
    const isMap = data instanceof Map;
    const rows = [...data].map((item, index) => [String(index), ...(isMap ? item : [item]).map(cell)]);
    return [["(iteration index)", ...(isMap ? ["Key"] : []), "Values"], ...rows];
  }
  const entries = Object.entries(data);
  const keys = properties ?? entries.flatMap(([, item]) => (isObject(item) ? Object.keys(item) : []));
  // As the keys of an object, so that numbers come first, as they do in Node.
  const columns = Object.keys(Object.fromEntries(keys.map((key) => [key, true])));
  const hasValues = !properties && entries.some(([, item]) => !isObject(item));
  const rows = entries.map(([index, item]) => [
    index,
    ...columns.map((key) => (isObject(item) && Object.hasOwn(item, key) ? cell(Reflect.get(item, key)) : "")),
    ...(hasValues ? [isObject(item) ? "" : cell(item)] : []),
  ]);
  return [["(index)", ...columns, ...(hasValues ? ["Values"] : [])], ...rows];
}

function cell(value: unknown): string {
  const isLarge = isObject(value) && !Array.isArray(value) && Object.keys(value).length > 2;
  return inspect(value, { depth: isLarge ? -1 : 0, maxArrayLength: 3, breakLength: Infinity });
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}
