// QuickJS has no Intl, so the guest has this thread format numbers and dates for it.
import { INTL_METHODS } from "./intl-methods.js";

/** Fixed, so that a grade does not depend on the grading machine's settings. */
const LOCALE = "en-US";
const TIME_ZONE = "UTC";

export function callIntl(kind: string, locales: unknown, options: unknown, method: string, args: unknown[]): unknown {
  if (!Object.hasOwn(INTL_METHODS, kind) || !INTL_METHODS[kind].includes(method)) throw new Error("Not part of Intl.");
  const formatter = formatterFor(kind, [locales ?? LOCALE, inFixedZone(options)]);
  if (formatter instanceof Intl.Segmenter)
    return Array.from(formatter.segment(String(args[0])), ({ input, ...segment }) => segment);
  // Without a date, DateTimeFormat would read the real clock.
  return Reflect.apply(Reflect.get(formatter, method), formatter, kind === "DateTimeFormat" ? [args[0] ?? 0] : args);
}

let latestFormatter: { key: string; formatter: object } | undefined;

/** Making one costs far more than using it, and a program mostly asks for the same one again. */
function formatterFor(kind: string, settings: unknown[]): object {
  // JSON alone would confuse NaN with null, and refuse a bigint.
  const key = JSON.stringify([kind, settings], (_key, value) =>
    typeof value === "object" ? value : `${typeof value} ${String(value)}`,
  );
  if (latestFormatter?.key !== key) {
    latestFormatter = { key, formatter: Reflect.construct(Reflect.get(Intl, kind), settings) };
  }
  return latestFormatter.formatter;
}

export function localDate(method: string, time: number, locales: unknown, options: unknown): string {
  const name = method === "toLocaleDateString" || method === "toLocaleTimeString" ? method : "toLocaleString";
  return new Date(time)[name]((locales ?? LOCALE) as string, inFixedZone(options));
}

function inFixedZone(options: unknown): object {
  return { timeZone: TIME_ZONE, ...(options as object) };
}
