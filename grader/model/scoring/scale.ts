// What each fault of one assignment costs, in one course.
import type { Assignment, Rule } from "../assignment/schema.js";
import { SEVERITIES, SEVERITY_NAMES, type PricedSeverity } from "./severities.js";

/** The rules that the compiler and the lint checks try, in any assignment. Each lint check is the rule of its name. */
export const BUILT_IN_RULES: Readonly<Record<string, Rule>> = {
  syntax: { severity: "syntax", title: "The program has no syntax error" },
  types: { severity: "design", title: "The program has no type error" },
  warnings: { severity: "style", title: "Every name that is declared is used" },
  "no-io-in-main": { severity: "design", title: "main itself neither reads nor prints" },
  "main-is-flow": { severity: "design", title: "main holds only the flow of the program" },
  "no-user-interface": { severity: "design", title: "The model has no user interface in it" },
  "no-randomness": { severity: "design", title: "The view draws no random numbers" },
  "header-comments": { severity: "style", title: "Each function, class and method has a comment" },
  "variable-comments": { severity: "style", title: "Each variable has a comment" },
  names: { severity: "style", title: "Names are written in the usual way" },
  "no-mutable-globals": { severity: "style", title: "No top-level variable changes" },
  "no-changed-parameters": { severity: "style", title: "No function changes its parameters" },
};

/** Plain data, so that a handout or an export can carry it. Prices are percentages. */
export interface Scale {
  prices: Record<PricedSeverity, number>;
  /** A rule has a `price` only if the course gave it one. That price holds however badly the rule is broken. */
  rules: Record<string, Rule & { price?: number }>;
}

export interface Repricing {
  severities?: Partial<Record<PricedSeverity, number>>;
  rules?: Record<string, number | PricedSeverity>;
}

/** Undefined for an assignment that states no rules, which is scored by shares. */
export function scaleOf({ rules }: Pick<Assignment, "rules">, course: Repricing = {}): Scale | undefined {
  if (rules === undefined) return undefined;
  const prices = Object.fromEntries(
    SEVERITY_NAMES.map((name) => [name, course.severities?.[name] ?? SEVERITIES[name].price]),
  ) as Scale["prices"];
  const scale: Scale = { prices, rules: { ...BUILT_IN_RULES, ...rules } };
  for (const [id, price] of Object.entries(course.rules ?? {})) {
    scale.rules[id] = { ...scale.rules[id], price: typeof price === "number" ? price : prices[price] };
  }
  return scale;
}

/** What breaking a rule costs. A failed check may say that it was broken more or less badly than usual. */
export function priceOf({ prices, rules }: Scale, rule: string, severity = rules[rule].severity): number {
  return rules[rule].price ?? prices[severity];
}

/** What a program that cannot be played loses, at the least. No single fault of a finished program costs more. */
export function highestPrice({ prices, rules }: Scale): number {
  return Math.max(...Object.values(prices), ...Object.values(rules).map(({ price = 0 }) => price));
}
