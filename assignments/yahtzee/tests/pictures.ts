// Dice.draw and Turn.draw, judged by what reaches the canvas.
import { CANVAS, counted, drawingsOf, either, explain, fail, once, overlap, passes } from "rollcall/testing";
import { requireMethods, type Drawing, type Rect } from "rollcall/testing";
import { isDiceSound, useStandInDice } from "./dice.js";
import type { Picture, Place } from "./dice.sandbox.js";
import { ALL_DIFFERENT, areSameFaces, loadProgram } from "./program.js";
import { loadWithChosenThrows, turnBehaviour, turnDraws } from "./turn.js";
import type { DrawnTurn } from "./turn.sandbox.js";

type Image = Extract<Drawing, { kind: "image" }>;

function placeOf({ x, y, width }: Pick<Rect, "x" | "y" | "width">): string {
  return `x ${x}, y ${y}, width ${width}`;
}

function showsItsFace({ faces, drawings }: Picture): boolean {
  return faces.some((face) => drawingsOf("image", drawings).at(-1)?.name === `dice-${face}`);
}

/** Judges the image of each face. If roll or getValue is wrong, stand-ins may give the faces instead. */
function forEachFaceDrawn(place: Place, assertion: (image: Image, picture: Picture, all: Picture[]) => void): void {
  const attempt = (withStandIns: boolean) => (): void => {
    const Tried = `draw(${place.join(", ")}) on a Dice`;
    explain({ Tried });
    const program = loadProgram();
    requireMethods(program, "Dice", "draw");
    if (withStandIns) useStandInDice(program, "loaded");
    const pictures = withStandIns ? program.dice.drawStandInFaces(place) : program.dice.drawRolledFaces(place);
    if (pictures.length === 0) fail({ Got: "no roll gave a face to draw", at: "Dice.roll" });
    for (const picture of pictures) {
      const { faces, drawings } = picture;
      explain({ Tried: `${Tried} that shows ${faces[0]}` });
      const image = drawingsOf("image", drawings).at(-1);
      const hint = "Draw the face with drawImage. The spec shows how to import it.";
      if (!image) fail({ Expected: `the image "dice-${faces[0]}"`, Got: "no image", hint, at: "Dice.draw" });
      assertion(image, picture, pictures);
    }
  };
  if (isDiceSound()) attempt(false)();
  else either(attempt(false), attempt(true));
}

export function expectImageOfEachFace(): void {
  forEachFaceDrawn([10, 4, 12], ({ name }, picture, all) => {
    if (showsItsFace(picture)) return;
    const hint = 'The image is named "dice-" and then the face that was rolled last. Drawing must not roll.';
    const severity = all.filter(showsItsFace).length < all.length / 2 ? "central" : undefined;
    fail({
      Expected: `the image "dice-${picture.faces[0]}"`,
      Got: `the image "${name}"`,
      hint,
      severity,
      at: "Dice.draw",
    });
  });
}

export function expectDrawnWhereTold(): void {
  for (const told of [
    { x: 10, y: 4, width: 12 },
    { x: 31, y: 9, width: 7 },
  ]) {
    forEachFaceDrawn([told.x, told.y, told.width], (image) => {
      if (placeOf(image) === placeOf(told)) return;
      const hint = "Hand x, y and width on to drawImage as they are, and in that order.";
      const severity = Math.abs(image.x - told.x) + Math.abs(image.y - told.y) <= 2 ? "minor" : undefined;
      fail({
        Expected: `an image at ${placeOf(told)}`,
        Got: `one at ${placeOf(image)}`,
        hint,
        severity,
        at: "Dice.draw",
      });
    });
  }
}

const isPlaceSound = once(() => passes(expectDrawnWhereTold));

export function drawTurn(): DrawnTurn {
  const withOwnDraw = isPlaceSound() && turnDraws() !== undefined;
  const program = loadWithChosenThrows();
  explain({ Tried: `draw() on a Turn that shows ${ALL_DIFFERENT.join(" ")}` });
  requireMethods(program, "Turn", "draw");
  return program.turn.draw(ALL_DIFFERENT, withOwnDraw);
}

export function expectEachDieDrawn({ dice, otherImages }: DrawnTurn): void {
  const { isSound, size } = turnBehaviour();
  const faces = dice.map(({ face }) => face);
  const failWith = (Got: string, hint: string, severity?: "design"): never =>
    fail({ Expected: "one call of draw on each of its five Dice", Got, hint, severity, at: "Turn.draw" });
  if (dice.length === 0 && otherImages.length > 0)
    failWith(
      "it drew the images by itself",
      "That is the job of Dice.draw. The Turn only tells each die where.",
      "design",
    );
  if (dice.length !== 5 && (dice.length !== size || size < 2))
    failWith(counted(dice.length, "call"), "Loop over all five Dice, and call draw on each.");
  if (isSound && !areSameFaces(faces, ALL_DIFFERENT))
    failWith(`it drew ${faces.join(" ")}`, "Draw the five Dice that the Turn already has. Drawing must not roll.");
}

export function expectDiceApart(turn: DrawnTurn): void {
  // A sixth die has been charged for already, and the layout was not made for it.
  const shown = (turn.dice.length > 0 ? turn.dice : turn.otherImages).slice(0, 5);
  const rects = shown.map((die) => ({ ...die, height: Math.ceil(die.width / 2) }));
  const failWith = (Got: string, hint: string, severity?: "minor"): never =>
    fail({ Expected: "five dice on the canvas, none overlapping another", Got, hint, severity, at: "Turn.draw" });
  if (shown.length < 2) expectEachDieDrawn(turn);

  for (const [index, die] of rects.entries()) {
    if (!(die.width >= 1)) failWith(`a die at ${placeOf(die)}`, "Give each die a width, such as 12.");
    const cutOff = Math.max(
      Math.max(-die.x, die.x + die.width - CANVAS.width) / die.width,
      Math.max(-die.y, die.y + die.height - CANVAS.height) / die.height,
    );
    // A die that has lost less than a quarter still shows all its spots.
    if (!(cutOff <= 0.25))
      failWith(
        `a die at ${placeOf(die)}`,
        "The canvas is 80 cells wide and 24 high. Make the dice or the gaps smaller.",
        cutOff < 0.5 ? "minor" : undefined,
      );
    const under = rects.slice(0, index).find((other) => overlap(die, other));
    if (!under) continue;
    const hint = `A die that is ${under.width} wide is ${under.height} high. Move on by at least that much for the next.`;
    const canBeRead =
      Math.abs(die.x - under.x) >= 0.75 * under.width || Math.abs(die.y - under.y) >= 0.75 * under.height;
    failWith(`one die at ${placeOf(under)}\nanother at ${placeOf(die)}`, hint, canBeRead ? "minor" : undefined);
  }
}
