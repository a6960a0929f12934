// Draws the kit's images: `node scripts/make-images.js`. starter/kit/canvas/images.ts describes the files.
import fs from "node:fs";
import path from "node:path";
import { PNG } from "pngjs";
import { MOLES } from "./mole-art.js";
import { root } from "./sources.js";

/** @typedef {(x: number, y: number) => string | undefined} Art the letter of each pixel's colour */

const STRIP_SIZES = [6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16];
const FULL_SIZE = 56;

/**
 * Every colour is also in the 256-colour palette, so the images look the same there.
 * @type {Record<string, string>}
 */
const PALETTE = {
  D: "d70000", // a die
  S: "870000", // its shadow
  W: "ffffff",
  K: "000000",
  T: "d7af87", // a good mole
  Y: "ffd700",
  P: "ff5f87",
  V: "8700af", // a bad mole
  R: "ff0000",
  A: "878787", // a whacked mole
  G: "008700", // grass
};

/** Each face's pips, as places in a grid of three by three. */
const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Faces on which the pips fall on whole pixels, largest first. Any room that is left over becomes a shadow. */
const FACES = [
  { side: FULL_SIZE, pip: 12, margin: 7, corner: 9 },
  { side: 16, pip: 2, margin: 3, corner: 2 },
  { side: 14, pip: 2, margin: 2, corner: 2 },
  { side: 12, pip: 2, margin: 2, corner: 2 },
  { side: 10, pip: 2, margin: 1, corner: 2 },
  { side: 9, pip: 1, margin: 2, corner: 2 },
  { side: 7, pip: 1, margin: 1, corner: 0 },
];

/**
 * @param {number[]} pips
 * @param {number} size
 * @returns {Art}
 */
function die(pips, size) {
  const face = FACES.find(({ side }) => side <= size);
  if (!face) return smallestDie(pips);
  const { side, pip, margin, corner } = face;
  const centres = [margin + pip / 2, side / 2, side - margin - pip / 2];
  /** @param {number} position */
  const intoCorner = (position) => Math.max(0, Math.abs(position + 0.5 - side / 2) - (side / 2 - corner));
  /** @type {(x: number, y: number) => boolean} */
  const isOnFace = (x, y) => Math.hypot(intoCorner(x), intoCorner(y)) <= corner;
  return (x, y) => {
    /** @param {number} place */
    const isOnPip = (place) =>
      Math.hypot(x + 0.5 - centres[place % 3], y + 0.5 - centres[Math.floor(place / 3)]) <= pip / 2;
    if (isOnFace(x, y)) return pips.some(isOnPip) ? "W" : "D";
    return size > side && isOnFace(x - 1, y - 1) ? "S" : undefined;
  };
}

/**
 * Six pixels have no middle one, so the pips sit on the first five and the rest is shadow.
 * @param {number[]} pips
 * @returns {Art}
 */
function smallestDie(pips) {
  return (x, y) => {
    if (x === 5 || y === 5) return "S";
    return x % 2 === 0 && y % 2 === 0 && pips.includes((y / 2) * 3 + x / 2) ? "W" : "D";
  };
}

/**
 * The largest drawing that fits, at a whole scale, standing on the bottom edge.
 * @param {string[][]} drawings
 * @param {number} size
 * @returns {Art}
 */
function mole(drawings, size) {
  const rows = drawings.findLast((drawing) => drawing.length <= size) ?? drawings[0];
  const scale = Math.floor(size / rows.length);
  const spare = size - rows.length * scale;
  const whole = rows.map((leftHalf) => leftHalf + [...leftHalf].reverse().join(""));
  return (x, y) => whole[Math.floor((y - spare) / scale)]?.[Math.floor((x - Math.floor(spare / 2)) / scale)];
}

/**
 * @param {string} file
 * @param {number[]} sizes of the squares to put side by side
 * @param {(size: number) => Art} artAt
 */
function save(file, sizes, artAt) {
  const png = new PNG({ width: sizes.reduce((sum, size) => sum + size), height: Math.max(...sizes) });
  let left = 0;
  for (const size of sizes) {
    const art = artAt(size);
    for (let y = 0; y < size; y++) {
      for (let x = 0; x < size; x++) {
        const colour = PALETTE[art(x, y) ?? ""];
        if (colour) png.data.write(`${colour}ff`, (y * png.width + left + x) * 4, "hex");
      }
    }
    left += size;
  }
  const target = path.join(root, "starter", "kit", "images", file);
  fs.mkdirSync(path.dirname(target), { recursive: true });
  fs.writeFileSync(target, PNG.sync.write(png));
}

/**
 * @param {string} name
 * @param {(size: number) => Art} artAt
 */
function saveImage(name, artAt) {
  save(`${name}.png`, [FULL_SIZE], artAt);
  save(path.join("small", `${name}.png`), STRIP_SIZES, artAt);
}

PIPS.forEach((pips, index) => saveImage(`dice-${index + 1}`, (size) => die(pips, size)));
for (const [kind, drawings] of Object.entries(MOLES)) saveImage(`mole-${kind}`, (size) => mole(drawings, size));
