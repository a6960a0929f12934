// Options that several commands have.
import { InvalidArgumentError, Option } from "commander";

export function jobsOption(): Option {
  const meaning = "how many programs to grade at once (default: one for each core)";
  return new Option("--jobs <number>", meaning).argParser(parseCount);
}

export function noLocateOption(): Option {
  return new Option("--no-locate", "skip the search for the faulty line of each logical mistake; no score changes");
}

export function seedOption(): Option {
  const meaning = "draw the same random numbers on every run with this number";
  return new Option("--seed <number>", meaning).argParser(parseSeed);
}

export function parseCount(text: string): number {
  if (/^[1-9]\d{0,2}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number from 1 to 999.");
}

/** For an option that may be repeated. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function parseSeed(text: string): number {
  if (/^-?\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number of up to 15 digits, such as 42.");
}
