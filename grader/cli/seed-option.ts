import { InvalidArgumentError, Option } from "commander";

/** `--seed N`, for the commands that play a program. */
export function seedOption(): Option {
  return new Option("--seed <number>", "draw the same random numbers on every run with this number").argParser(
    (text) => {
      if (/^-?\d{1,15}$/.test(text)) return Number(text);
      throw new InvalidArgumentError("Give a whole number of up to 15 digits, such as 42.");
    },
  );
}
