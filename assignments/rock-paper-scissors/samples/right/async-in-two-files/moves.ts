export const NAMES = ["scissors", "rock", "paper"] as const;

export const SPELLINGS = new Map<string, (typeof NAMES)[number]>([
  ["rock", "rock"],
  ["r", "rock"],
  ["paper", "paper"],
  ["p", "paper"],
  ["scissors", "scissors"],
  ["s", "scissors"],
]);
