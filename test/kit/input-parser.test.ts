import fc from "fast-check";
import { InputParser } from "../../starter/kit/terminal/input-parser.js";

const settings = { seed: 20_240_117, numRuns: 1000 };
const key = (sequence: string) => ({ kind: "key", sequence });

function parse(...chunks: string[]) {
  const parser = new InputParser();
  return [...chunks.flatMap((chunk) => parser.push(chunk)), ...parser.flush()];
}

/** Cuts between characters, since the stream's decoder never splits one. */
function cut(text: string, places: number[]) {
  const characters = [...text];
  const cuts = [0, ...places.map((place) => place % (characters.length + 1)).sort((a, b) => a - b)];
  return cuts.map((from, index) => characters.slice(from, cuts[index + 1]).join(""));
}

const cell = fc.integer({ min: 0, max: 999 });
const event = fc.oneof(
  fc.tuple(cell, cell).map(([x, y]) => ({ text: `\x1b[<0;${x + 1};${y + 1}M`, inputs: [{ kind: "click", x, y }] })),
  fc.tuple(cell, cell).map(([x, y]) => ({ text: `\x1b[<0;${x + 1};${y + 1}m`, inputs: [] })),
  fc.constantFrom(1, 2, 32, 64, 65).map((button) => ({ text: `\x1b[<${button};5;5M`, inputs: [] })),
  fc
    .constantFrom("a", "M", "[", "é", "🎲", "\r", "\x03", "\x1b[A", "\x1bOB", "\x1b[1;2C", "\x1b[3~")
    .map((text) => ({ text, inputs: [key(text)] })),
);
const noise = fc.string({
  unit: fc.oneof(
    fc.constantFrom("\x1b", "\x1b[", "\x1b[<", "0;", "7", ";", "M", "m", "O"),
    fc.string({ unit: "binary", maxLength: 2 }),
  ),
  maxLength: 60,
});

test("finds every key and click, however the stream is cut", () => {
  const property = fc.property(fc.array(event), fc.array(fc.nat()), (events, places) => {
    const chunks = cut(events.map(({ text }) => text).join(""), places);
    expect(parse(...chunks)).toEqual(events.flatMap<object>(({ inputs }) => inputs));
  });
  fc.assert(property, settings);
});

test("reads any input the same in any chunks, and never takes a mouse report for a key", () => {
  const property = fc.property(noise, fc.array(fc.nat()), (text, places) => {
    const inputs = parse(text);
    expect(parse(...cut(text, places))).toEqual(inputs);
    for (const input of inputs) {
      if (input.kind === "key") expect(input.sequence.startsWith("\x1b[<")).toBe(false);
      else expect([input.x, input.y].every((place) => Number.isInteger(place) && place >= 0)).toBe(true);
    }
  });
  fc.assert(property, settings);
});

test("Ctrl-C and a click get through after any input", () => {
  const property = fc.property(noise, (text) => {
    expect(parse(text, "\x03").at(-1)).toEqual(key("\x03"));
    expect(parse(text, "\x1b[<0;3;4M").at(-1)).toEqual({ kind: "click", x: 2, y: 3 });
  });
  fc.assert(property, settings);
});

test("Escape is a key only once the input pauses", () => {
  const parser = new InputParser();
  expect(parser.push("\x1b")).toEqual([]);
  expect(parser.flush()).toEqual([key("\x1b")]);
});

test("an old-style mouse report types nothing", () => {
  expect(parse("\x1b[M q!", "x")).toEqual([key("x")]);
});
