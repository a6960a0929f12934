import { cellsIn, checkCallGraph, chooser, explain, fail, isOnCanvas, readFrame, resultOf } from "rollcall/testing";
import { rule, tickUntil, voidCheck, weigh } from "rollcall/testing";
import { answers, cornerMisses, EDGE_HINT, emptyClicks, expectNewGame, expectQuit, failClick } from "./clicks.js";
import { hittingWorks, livesLost, missCostsALife, press, pressesOn, requireWhacking, scored } from "./clicks.js";
import { expectMolesDrawn, expectScoresShown } from "./drawing.js";
import { afterKeys, failMain, playAsHandedIn, recordCalls, startMain, tryToBegin } from "./hidden-main.js";
import type * as HiddenPlay from "./hidden-play.sandbox.js";
import { expectOwnPlaces, freshCalls, layoutInUse, nameOf, play, showRect, showStatus, watchMoles } from "./program.js";
import { expectNoChange, isOneIn } from "./stray-clicks.js";

const playOn = freshCalls<typeof HiddenPlay>("./hidden-play.sandbox.js", { layout: layoutInUse });

describe("call-graph", () => {
  test("the graph has every box, and no other", () => checkCallGraph("call-graph.txt", "whack-a-mole.ts", "boxes"));
  test("the graph has every arrow, and no other", () => checkCallGraph("call-graph.txt", "whack-a-mole.ts", "arrows"));
});

describe("board", () => {
  test("buttonBounds gives both buttons their own place on the screen", () => {
    rule("places");
    explain({ Tried: "buttonBounds for both buttons", Expected: "each has cells of its own, on the 80 x 24 screen" });
    expectOwnPlaces("buttonBounds");
  });
});

describe("moles", () => {
  test("moles keep coming, at different times", () => {
    const { arrivalTimes, stuck } = watchMoles("moles keep coming, at different times");
    rule("arrivals", "central");
    if (arrivalTimes > 2) return;
    if (stuck) voidCheck("Your moles do not go down yet, which may hold up the next ones.");
    const hint =
      "Give every tick a chance to bring up a mole. If you count down to the next one, start the count again.";
    fail({ Got: `moles came up only ${arrivalTimes === 1 ? "once" : "twice"} in a game`, hint, at: "tick" });
  });

  test("moles come up all over the board", () => {
    const { good, bad, counts, gap } = watchMoles("moles in every row, in every column, and in most squares");
    rule("spread", counts.flat().filter(Boolean).length <= counts.flat().length / 4 ? "central" : "wrong");
    if (!gap) return;
    fail({
      Got: `of ${good + bad} moles, ${gap}`,
      Moles: counts.map((line) => line.map((count) => String(count).padStart(4)).join("")).join("\n"),
      hint:
        "The row needs a random number of its own, below the number of rows, and the column another, below the number " +
        "of columns. Math.floor(Math.random() * n) gives 0 to n - 1.",
      at: "tick",
    });
  });

  test("moles are drawn in the corners of the board too", () => {
    rule("moles-drawn", "wrong");
    expectMolesDrawn([{ place: "top right" }, { place: "bottom left" }]);
  });

  test("moles look different when they are good", () => {
    rule("kinds-drawn");
    explain({ Tried: "drawGame with a good mole, and with a bad one", Expected: "a player can tell which is which" });
    const moles = play.drawMoles((["good", "bad"] as const).map((kind) => ({ kind, flipped: true })));
    if (!moles.every(({ rect }) => isOnCanvas(rect))) voidCheck("squareBounds puts a square off the screen.");
    const looks = (frame: "full" | "flipped" | "empty"): string[] =>
      moles.map((mole) => readFrame(mole[frame]).lookOf(mole.rect));
    const [good, bad] = looks("full");
    if (
      good.includes("mole-bad") &&
      !good.includes("mole-good") &&
      bad.includes("mole-good") &&
      !bad.includes("mole-bad")
    ) {
      const Got = 'the good mole was drawn as "mole-bad", and the bad one as "mole-good"';
      fail({ Got, hint: "Swap the two images.", at: "drawGame", severity: "central" });
    }
    if (good !== bad || looks("flipped").some((look) => look !== good)) return;
    const isDrawn = good !== looks("empty")[0];
    if (!isDrawn) rule("moles-drawn", "wrong");
    if (isDrawn && moles.some((mole) => mole.mayLackFields)) voidCheck("tick did not bring up moles of both kinds.");
    const hint = "Choose the image, the text or the colour by the square's isGood.";
    fail({ Got: isDrawn ? "both look the same" : "neither is drawn", hint, at: "drawGame" });
  });

  test("moles are moved and drawn by main", () => {
    rule("main");
    explain({
      Tried: "main(), then five seconds",
      Expected: "tick and drawGame are called, always with the same game",
    });
    const { program, ticks, draws } = startMain();
    const hasTicked = (): boolean => ticks.length > 0;
    tickUntil(program, hasTicked);
    // A game may show its board, and wait for the player to begin.
    if (program.canvas.handles("onTick")) tryToBegin(program, hasTicked);
    if (!hasTicked()) failMain(`tick was never called${afterKeys(program)}`);
    if (draws.length === 0) failMain("drawGame was never called");
    if (tickUntil(program, () => ticks.length > 1) && ticks.at(-1)![0] !== ticks.at(-2)![0]) {
      failMain("each tick got another game", "Call newGame once, before startGame.");
    }
  });

  test("the game can be played as it was handed in", () => {
    rule("playable");
    weigh(0);
    const { ending } = playAsHandedIn();
    rule("playable", "fragile");
    if (!ending.passed) throw ending.error;
  });
});

describe("whacking", () => {
  test("whacking an empty square brings no points", () => {
    rule("no-mole");
    requireWhacking();
    explain({ Tried: "a click on an empty square" });
    const wrong = emptyClicks().find(scored);
    const hint = "Count a hit only if the clicked square's own hasMole is true. Test both x and y to find that square.";
    if (wrong === emptyClicks()[0]) rule("no-mole", "central");
    if (wrong) failClick(wrong, "the empty square", "no more points", hint);
  });

  test("whacking works for mole after mole, also in the same square", () => {
    rule("bad-moles");
    requireWhacking("bad");
    // If some squares cannot be hit yet, that has a check of its own, and only the clicks that land say anything here.
    const isAimOff = cornerMisses().length > 0;
    if (isAimOff) weigh(0);
    explain({ Tried: "a game in which every bad mole is hit" });
    const { hits, lingering } = isAimOff
      ? (resultOf(() => playOn.hitEveryBadMole()) ?? voidCheck("Some squares cannot be hit yet."))
      : playOn.hitEveryBadMole();
    const miss = hits.find((hit) => (!isAimOff || hit.isMarked) && (!scored(hit) || livesLost(hit) > 0));
    if (miss) {
      if (miss.cameWhacked) rule("bad-moles", "central");
      const hint = miss.cameWhacked
        ? "The square's whacked is still true from the last hit. Set it to false when a new mole comes up."
        : "Every bad mole must add to the score, whatever its kind and whatever was hit before.";
      failClick(
        miss,
        miss.isReused ? "the next bad mole" : "a bad mole",
        "the score goes up, and no life is lost",
        hint,
      );
    }
    // Moles that never leave, hit or not, have a check of their own.
    if (!lingering || playOn.someMoleNeverLeaves()) return;
    fail({
      Expected: "a mole that is hit goes down in the end",
      Got: `the one in ${nameOf(lingering)} was still there 250 ticks later`,
      hint: "Count down the ticksLeft of a whacked mole too, or set hasMole to false when it is hit.",
      at: "tick",
    });
  });

  test("whacking ends the game when no life is left", () => {
    rule("game-over");
    requireWhacking("good");
    explain({ Tried: "hitting a good mole, with one life left and with two" });
    const [last, spare] = playOn.hitGoodMoles([1, 2]);
    if (last.after.lives <= 0 && last.stateAfterTick !== "over") {
      const hint = 'After you take a life, set game.state to "over" if none is left.';
      failClick(last, "a good mole", 'lives 0, state "over"', hint);
    }
    if (spare.after.lives > 0 && spare.after.state !== "playing") {
      failClick(spare, "a good mole", 'lives 1, state "playing"', "The game is over only when no life is left.");
    }
    const endings = playOn.riskLastLife(missCostsALife() ? ["escape", "miss"] : ["escape"]);
    const wrong = endings.find(({ lives, state }) => lives <= 0 && state !== "over");
    if (!wrong) return;
    fail({
      Tried: `with one life left, ${wrong.risk === "miss" ? "a click on an empty square" : "letting a bad mole escape"}`,
      Expected: 'state "over", once no life is left',
      Got: showStatus(wrong),
      hint: "Wherever you take a life, check whether it was the last.",
      at: wrong.risk === "miss" ? "handleClick" : "tick",
    });
  });

  test("whacking stops once the game is over", () => {
    rule("game-over", "fragile");
    requireWhacking();
    const kinds = (["bad", "good"] as const).filter(hittingWorks);
    explain({ Tried: "a click on a mole when the game is over" });
    for (const click of playOn.clickAfterTheEnd(kinds)) {
      if (scored(click) || livesLost(click) > 0) {
        const hint = 'Let a click hit a mole only while game.state is "playing".';
        failClick(click, `a ${click.kind} mole`, "the score and the lives stay as they are", hint);
      }
      if (click.after.state === "over" && click.stateAfterTick !== "over") {
        explain({ Tried: "tick, when the game is over", Expected: "it stays over" });
        fail({
          Got: `the state became "${click.stateAfterTick}"`,
          hint: "Only New game starts the game again.",
          at: "tick",
        });
      }
    }
  });

  test("handleClick gets its clicks from main", () => {
    rule("main");
    explain({ Tried: "main(), then a click at x 31, y 7", Expected: "handleClick(game, 31, 7) is called" });
    const { program } = startMain();
    const clicks = recordCalls(program, "handleClick");
    const passesClickOn = (): boolean => {
      clicks.length = 0;
      // The first click may only start the game.
      program.canvas.click(31, 7);
      program.canvas.click(31, 7);
      return clicks.length > 0;
    };
    const isPassedOn = program.canvas.handles("onClick") && tryToBegin(program, passesClickOn);
    if (!isPassedOn) failMain(`it was not called${afterKeys(program)}`);
    const [, x, y] = clicks.at(-1)!;
    if (x !== 31 || y !== 7) failMain(`handleClick(game, ${x}, ${y})`, undefined, "central");
    if (program.canvas.state() === "stopped") failMain("the program ended, though nobody had quit");
  });
});

describe("status-bar", () => {
  test("the status bar shows any score", () => {
    rule("score-shown");
    weigh(0);
    expectScoresShown([chooser("score").between(100, 860)]);
  });
});

describe("buttons", () => {
  test("New game works when the game is over", () => {
    rule("new-game");
    if (!answers("new", press("new", "over")) && answers("new")) rule("buttons-at-the-end");
    expectNewGame("over");
    const replay = press("new", "over").fresh.state === "playing" ? playOn.restartWhenTimeIsUp() : undefined;
    if (replay?.state !== "over") return;
    explain({ Tried: `New game, after time ran out at tick ${replay.length}`, Expected: "a whole new game" });
    const hint = "Reset your own fields too, such as the timer. Object.assign(game, newGame()) copies every field.";
    fail({ Got: "it was over again within 3 ticks", hint, at: "handleClick" });
  });

  test("the buttons are drawn, and answer, where buttonBounds says", () => {
    rule("quit");
    const working = (["quit", "new"] as const).filter((button) => answers(button));
    if (working.length === 0) expectQuit("playing");
    rule("buttons-drawn", "minor");
    for (const button of working) {
      const { first, last } = pressesOn(button);
      const missed = [first, last].find((pressed) => pressed && !answers(button, pressed));
      // If squares miss their edges too, the mistake is in a helper that both use, and it has cost once already.
      if (!missed || resultOf(cornerMisses)?.some(({ cell }) => cell !== "middle")) continue;
      failClick(missed, nameOf(button), "the button answers on every one of its cells", EDGE_HINT);
    }

    rule("buttons-drawn");
    explain({ Tried: "drawGame", hint: "Draw each button, with its label, where buttonBounds says it is." });
    const drawn = resultOf(() => playOn.drawButtons());
    // A drawGame that crashes has cost its own points.
    if (!drawn) return;
    const { cells } = readFrame(drawn.drawings);
    for (const button of ["new", "quit"] as const) {
      const looks = cellsIn(drawn[button]).map(({ x, y }) => cells[y][x]);
      if (looks.length === 0 || looks.some(({ text, images }) => images || text.trim())) continue;
      const Expected = `${nameOf(button)} shows inside ${showRect(drawn[button])}`;
      fail({ Expected, Got: "nothing is drawn there", at: "drawGame" });
    }
  });

  test("main stops the game after Quit", () => {
    rule("quit");
    weigh(0);
    // A game that cannot be played has failed a check of its own.
    const goesOn = resultOf(playAsHandedIn)?.outlivesQuit;
    explain({ Tried: "main(), then a click on Quit", Expected: "the program ends" });
    if (goesOn) failMain('the state became "quit", but stopGame was not called');
  });
});

describe("stray-clicks", () => {
  test("clicks anywhere else change nothing", () => {
    rule("stray-clicks");
    // The first sample is dense enough to land on any button that is not drawn.
    expectNoChange("playing", (stray) => !stray.beside && isOneIn(5, stray));
    expectNoChange("over", (stray) => !stray.beside && isOneIn(41, stray));
  });
});
