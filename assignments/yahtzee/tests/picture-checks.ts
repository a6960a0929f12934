// Dice.draw and Turn.draw, judged by what reaches the canvas.
import { either, explain, fail, once, outcomeOf, type Drawing } from "rollcall/testing";
import { loadRigged, PROBE, turnHabits, usesOwnDice } from "./chosen-throws.js";
import { isDiceSound } from "./dice-checks.js";
import { useStandInDice } from "./stand-in-dice.js";
import { areSameFaces, FACES, loadGame, requireMethods, type Dice, type Rig } from "./yahtzee-program.js";

declare const rig: Rig;

export const CANVAS = { width: 80, height: 24 };
const DICE_DRAW = "Dice.draw";
const TURN_DRAW = "Turn.draw";

type Place = [x: number, y: number, width: number];
type Image = Extract<Drawing, { kind: "image" }>;

interface Picture {
  /** What the die says it shows. A Dice whose roll and getValue disagree may draw either. */
  faces: number[];
  drawings: Drawing[];
}

function picturesOfOwnDice(place: Place): Picture[] {
  const game = loadGame();
  requireMethods(game, "Dice", "draw");
  return game.inside(
    (code, tools, [x, y, width], allFaces) => {
      const die = new code.Dice();
      const pictures = new Map<number, Picture>();
      for (let roll = 0; roll < 150 && pictures.size < 6; roll++) {
        const face = die.roll() ?? die.getValue();
        if (!allFaces.includes(face) || pictures.has(face)) continue;
        const kept = die.getValue();
        tools.canvas.take();
        die.draw(x, y, width);
        pictures.set(face, { faces: [face, kept], drawings: tools.canvas.take() });
      }
      return [...pictures.values()].sort((a, b) => a.faces[0] - b.faces[0]);
    },
    place,
    FACES,
  );
}

function picturesOfStandIns(place: Place): Picture[] {
  const game = loadGame();
  requireMethods(game, "Dice", "draw");
  useStandInDice(game, "loaded");
  return game.inside(
    (code, tools, [x, y, width], allFaces) =>
      allFaces.map((face) => {
        const die = new code.Dice();
        rig.setFace(die, face);
        die.draw(x, y, width);
        return { faces: [face], drawings: tools.canvas.take() };
      }),
    place,
    FACES,
  );
}

/** Judges the picture of each face. A wrong roll or getValue is got round in one of two ways, if need be. */
function forEachFace(place: Place, judge: (image: Image, faces: number[]) => void): void {
  const isSound = isDiceSound();
  const attempt = (picturesAt: (place: Place) => Picture[]) => (): void => {
    explain({ Tried: `draw(${place.join(", ")}) on a Dice` });
    const pictures = picturesAt(place);
    if (pictures.length === 0) fail({ Got: "no roll gave a face to draw", at: "Dice.roll" });
    for (const { faces, drawings } of pictures) {
      explain({ Tried: `draw(${place.join(", ")}) on a Dice that shows ${faces[0]}` });
      const images = drawings.filter((drawing) => drawing.kind === "image");
      const hint = "Draw the face with drawImage. The spec shows how to import it.";
      if (images.length === 0) fail({ Expected: `the image "dice-${faces[0]}"`, Got: "no image", hint, at: DICE_DRAW });
      judge(images.at(-1)!, faces);
    }
  };
  if (isSound) attempt(picturesOfOwnDice)();
  else either(attempt(picturesOfOwnDice), attempt(picturesOfStandIns));
}

export function checkFaceImage(): void {
  forEachFace([10, 4, 12], ({ name }, faces) => {
    if (faces.some((face) => name === `dice-${face}`)) return;
    const hint = 'The image is named "dice-" and then the face that was rolled last. Drawing must not roll.';
    fail({ Expected: `the image "dice-${faces[0]}"`, Got: `the image "${name}"`, hint, at: DICE_DRAW });
  });
}

export function checkFacePlace(places: Place[]): void {
  const told = ([x, y, width]: Place): string => `x ${x}, y ${y}, width ${width}`;
  for (const place of places) {
    forEachFace(place, ({ x, y, width }) => {
      if (told([x, y, width]) === told(place)) return;
      const hint = "Hand x, y and width on to drawImage as they are, and in that order.";
      fail({ Expected: `an image at ${told(place)}`, Got: `one at ${told([x, y, width])}`, hint, at: DICE_DRAW });
    });
  }
}

const isPlaceSound = once(
  (): boolean =>
    outcomeOf(() =>
      checkFacePlace([
        [10, 4, 12],
        [31, 9, 7],
      ]),
    ).passed,
);

interface DrawnDie {
  face: number;
  x: number;
  y: number;
  width: number;
}

/** Where Turn.draw puts each die: by the image that comes of it or, if Dice.draw is wrong, by what it was told. */
function drawTurn(): { dice: DrawnDie[]; strays: DrawnDie[] } {
  const isOwn = isPlaceSound() && usesOwnDice();
  const game = loadRigged();
  explain({ Tried: `draw() on a Turn that shows ${PROBE.join(" ")}` });
  requireMethods(game, "Turn", "draw");
  return game.inside(
    (_code, tools, faces, useOwn) => {
      const images = (): DrawnDie[] =>
        tools.canvas.take().flatMap((it) => (it.kind === "image" ? [{ ...it, face: Number(it.name.slice(5)) }] : []));
      const dice: DrawnDie[] = [];
      const strays: DrawnDie[] = [];
      tools.intercept("Dice.draw", (args, self, original) => {
        const [x, y, width] = (args as number[]).map(Math.round);
        const face = (self as Dice).getValue();
        strays.push(...images());
        const result = useOwn ? original.apply(self, args) : undefined;
        dice.push({ ...(images().at(-1) ?? { x, y, width }), face });
        return result;
      });
      // A Turn may draw the caption too, but what it says is not the point here.
      tools.swap("Turn.isYahtzee", () => false);
      tools.swap("Turn.determineCombination", () => "Chance");
      rig.turnWith(faces).draw();
      return { dice, strays: [...strays, ...images()] };
    },
    PROBE,
    isOwn,
  );
}

export function checkDrawsEachDie(): void {
  const { isSound, size } = turnHabits();
  const { dice, strays } = drawTurn();
  const failWith = (Got: string, hint: string): never =>
    fail({ Expected: "one call of draw on each of its five Dice", Got, hint, at: TURN_DRAW });
  if (dice.length === 0 && strays.length > 0) {
    failWith("it drew the images by itself", "That is the job of Dice.draw. The Turn only tells each die where.");
  }
  if (dice.length !== 5 && (dice.length !== size || size < 2)) {
    failWith(dice.length === 1 ? "1 call" : `${dice.length} calls`, "Loop over all five Dice, and call draw on each.");
  }
  const faces = dice.map(({ face }) => face);
  if (isSound && !areSameFaces(faces, PROBE)) {
    failWith(`it drew ${faces.join(" ")}`, "Draw the five Dice that the Turn already has. Drawing must not roll.");
  }
}

export function checkDiceApart(): void {
  const { dice, strays } = drawTurn();
  // A sixth die has been charged for already, and the layout was not made for it.
  const shown = (dice.length > 0 ? dice : strays).slice(0, 5);
  const Expected = "five dice on the canvas, none overlapping another";
  const told = ({ x, y, width }: DrawnDie): string => `x ${x}, y ${y}, width ${width}`;
  const failWith = (Got: string, hint: string): never => fail({ Expected, Got, hint, at: TURN_DRAW });
  if (shown.length < 2) checkDrawsEachDie();

  for (const [index, die] of shown.entries()) {
    if (!(die.width >= 1)) failWith(`a die at ${told(die)}`, "Give each die a width, such as 12.");
    const [middleX, middleY] = [die.x + die.width / 2, die.y + heightOf(die) / 2];
    if (!(middleX > 0 && middleX < CANVAS.width && middleY > 0 && middleY < CANVAS.height)) {
      failWith(`a die at ${told(die)}`, "The canvas is 80 cells wide and 24 high. Make the dice or the gaps smaller.");
    }
    const under = shown.slice(0, index).find((other) => overlap(die, other));
    if (under) {
      const hint = `A die that is ${under.width} wide is ${heightOf(under)} high. Move on by at least that much for the next.`;
      failWith(`one die at ${told(under)}\nanother at ${told(die)}`, hint);
    }
  }
}

function heightOf({ width }: DrawnDie): number {
  return Math.ceil(width / 2);
}

function overlap(a: DrawnDie, b: DrawnDie): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + heightOf(b) && b.y < a.y + heightOf(a);
}
