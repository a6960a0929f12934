import { judgeFirstRoll, judgeLaterRoll, rollDie, type Verdict } from "../../assignments/craps/reference/craps.js";

/** The craps table after a roll. */
export interface Table {
  dice: number[];
  /** The sums rolled in this game. If it went on, the first is the point. */
  sums: number[];
  verdict?: Verdict;
  /** For each finished game, whether it was won. */
  results: boolean[];
}

export const EMPTY_TABLE: Table = { dice: [3, 4], sums: [], results: [] };

/** The sums that can become the point. */
export const POINTS: number[] = Array.from({ length: 11 }, (_, index) => index + 2).filter(
  (sum) => judgeFirstRoll(sum) === "roll again",
);

/** Rolls both dice. After a finished game, that starts the next. */
export function afterRoll(table: Table): Table {
  const dice = [rollDie(), rollDie()];
  const sum = dice[0] + dice[1];
  const earlier = table.verdict === "roll again" ? table.sums : [];
  const verdict = earlier.length === 0 ? judgeFirstRoll(sum) : judgeLaterRoll(sum, earlier[0]);
  const results = verdict === "roll again" ? table.results : [...table.results, verdict === "win"];
  return { dice, sums: [...earlier, sum], verdict, results };
}

export function pointOf({ verdict, sums }: Table): number | undefined {
  return verdict === "roll again" ? sums[0] : undefined;
}

/** What the last roll means, in a large word and a sentence. */
export function announcementOf({ verdict, sums }: Table): { headline: string; sentence: string } {
  const [first, last] = [sums[0], sums.at(-1)];
  if (verdict === undefined) return { headline: "Craps", sentence: "7 or 11 wins at once. 2, 3 or 12 loses." };
  if (verdict === "roll again") {
    const headline = sums.length === 1 ? `Point is ${first}` : `Rolled ${last}`;
    return { headline, sentence: `Roll ${first} again before a 7 comes.` };
  }
  const headline = verdict === "win" ? `${last} wins!` : `${last} loses`;
  if (sums.length === 1) return { headline, sentence: `You ${verdict} on the first roll.` };
  const reason = verdict === "win" ? "the point came again" : `a 7 came before your ${first}`;
  return { headline, sentence: `You ${verdict} after ${sums.length} rolls: ${reason}.` };
}
