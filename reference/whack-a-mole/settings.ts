// The numbers that set how the arcade's game feels. Times are in ticks.

export const TICKS_PER_SECOND = 10;
export const TICKS_PER_GAME = 60 * TICKS_PER_SECOND;

export type Skill = "easy" | "normal" | "hard";

/** What the player chooses before a game. */
export interface Settings {
  /** The number of rows, which is also the number of columns. */
  size: number;
  skill: Skill;
}

export const BOARD_SIZES: readonly number[] = [3, 4, 5];
export const SKILLS: readonly Skill[] = ["easy", "normal", "hard"];
export const DEFAULT_SETTINGS: Settings = { size: 4, skill: "normal" };

/** How busy each skill level is at the start of a game. */
export const SKILL_LEVELS = {
  easy: { molesPerSecond: 1.2, ticksUp: 36 },
  normal: { molesPerSecond: 1.8, ticksUp: 28 },
  hard: { molesPerSecond: 2.6, ticksUp: 21 },
};

export interface MoleKind {
  name: string;
  isGood: boolean;
  points: number;
  /** Out of every 100 moles, how many are of this kind. */
  percent: number;
  /** A mole with a speed of 2 stays up half as long as usual. */
  speed: number;
}

export const MOLE_KINDS: readonly MoleKind[] = [
  { name: "Digger", isGood: false, points: 10, percent: 50, speed: 1 },
  { name: "Dasher", isGood: false, points: 25, percent: 17, speed: 1.25 },
  { name: "Golden", isGood: false, points: 50, percent: 8, speed: 1.5 },
  { name: "Friend", isGood: true, points: 0, percent: 25, speed: 1 },
];

/** Picks the kind of the next mole. Each kind comes as often as its percent says. */
export function randomKind(): MoleKind {
  let ticket = Math.random() * 100;
  for (const kind of MOLE_KINDS) {
    if (ticket < kind.percent) {
      return kind;
    }
    ticket -= kind.percent;
  }
  return MOLE_KINDS[0];
}

/** How fast the game runs: 1 at the start, rising with the score to at most 2. */
export function paceAt(score: number): number {
  return Math.min(2, 1 + score / 1000);
}

/** The choice that follows the current one. After the last comes the first again. */
export function nextChoice<Choice>(choices: readonly Choice[], current: Choice): Choice {
  return choices[(choices.indexOf(current) + 1) % choices.length];
}
