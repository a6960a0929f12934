import { Die, Hand } from "rollcall/kit";
import { seededRandom } from "../../starter/kit/seed-random.js";

afterEach(() => jest.restoreAllMocks());

test("a die is rolled when it is made, and reaches both ends", () => {
  jest.spyOn(Math, "random").mockReturnValueOnce(0.999_999).mockReturnValueOnce(0);
  const die = new Die();
  expect([die.value, die.roll(), die.value]).toEqual([6, 1, 1]);
});

test("the 7,776 hands fall into the categories as often as they should", () => {
  const random = jest.spyOn(Math, "random");
  const counts: Record<string, number> = {};
  for (let throwNumber = 0; throwNumber < 6 ** 5; throwNumber++) {
    const digits = [...throwNumber.toString(6).padStart(5, "0")];
    random.mockImplementation(() => (Number(digits.pop()) + 0.5) / 6);
    const hand = new Hand();
    const name = `${hand.category()} pays ${hand.payout()}`;
    counts[name] = (counts[name] ?? 0) + 1;
  }
  expect(counts).toEqual({
    "Five of a kind pays 30": 6,
    "Straight pays 20": 240,
    "Four of a kind pays 15": 150,
    "Full house pays 12": 300,
    "Three of a kind pays 8": 1200,
    "Two pairs pays 5": 1800,
    "One pair pays 0": 3600,
    "Nothing pays 0": 480,
  });
});

test("a hand throws only the dice that are named, and none if one of them does not exist", () => {
  const random = jest.spyOn(Math, "random").mockReturnValue(0);
  const hand = new Hand();
  random.mockReturnValue(0.9);
  expect(() => hand.roll([1, 5])).toThrow("positions from 0 to 4, but got [1,5]");
  hand.roll([]);
  hand.roll([0, 4]);
  expect(hand.values()).toEqual([6, 1, 1, 1, 6]);
  hand.roll();
  expect(hand.values()).toEqual([6, 6, 6, 6, 6]);
});

test("a seed fixes the numbers, and another seed gives others", () => {
  const draws = (seed: number) => Array.from({ length: 5 }, seededRandom(seed));
  expect(draws(1)).toEqual(draws(1));
  expect(new Set([1, 2, -1, 2 ** 32 + 1].flatMap(draws)).size).toBe(20);
});
