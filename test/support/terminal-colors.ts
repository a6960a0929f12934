/** The first sixteen belong to the terminal's theme. These suit a dark one. */
// prettier-ignore
const THEMED = [
  "#000000", "#f47067", "#57ab5a", "#d9b03f", "#539bf5", "#b083f0", "#39c5cf", "#d8d8d8",
  "#8b949e", "#ff938a", "#6bc46d", "#f0cd5a", "#6cb6ff", "#dcbdfb", "#56d4dd", "#ffffff",
];
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

/** A cell's colour as "#rrggbb", or undefined if it is the terminal's own. */
export function hexOf(color: string | number | undefined) {
  if (typeof color !== "number") return color;
  if (color < THEMED.length) return THEMED[color];
  const channels = [36, 6, 1].map((step) =>
    color >= 232 ? 8 + 10 * (color - 232) : CUBE_LEVELS[Math.floor((color - 16) / step) % 6],
  );
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}
