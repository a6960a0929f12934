// How bad a fault can be, and what each kind costs unless a course says otherwise.

/** Prices are in percent of the points that checks give, extra credit left out. The spec shows this table. */
export const SEVERITIES = {
  style: { price: 5, meaning: "It plays right, with a warning, a missing comment or a harmless global." },
  minor: { price: 8, meaning: "It is wrong only in looks, or harmlessly at an edge that a player seldom meets." },
  design: { price: 10, meaning: "It plays right, with a type error or a broken rule of design." },
  fragile: { price: 18, meaning: "It crashes or spoils a game at an edge, such as a typo or a stray click." },
  wrong: { price: 20, meaning: "One rule, count or display is wrong in ordinary play, or chance is unfair." },
  syntax: { price: 30, meaning: "A function has a syntax error." },
  central: { price: 32, meaning: "A central feature is wrong, or most results are." },
  unplayable: { price: 45, meaning: "It hangs, crashes or gives nothing to play, in most runs." },
} as const;

export type PricedSeverity = keyof typeof SEVERITIES;

/** `unwritten` has no price: a function that does not attempt its job loses its whole criterion. */
export type Severity = PricedSeverity | "unwritten";

export const SEVERITY_NAMES = Object.keys(SEVERITIES) as [PricedSeverity, ...PricedSeverity[]];
