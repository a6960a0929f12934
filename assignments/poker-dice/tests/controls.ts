// A view of a stand-in game, and the way to make a move by pressing whichever control the student gave that job.
import { showComponent, type Failure, type Screen, type View } from "rollcall/testing";
import { drawsFor } from "./payouts.js";
import { callOf, loadProgram, makeMove, type Game, type GameState, type Move } from "./program.js";
import type { StandInKind } from "./view.sandbox.js";

interface Control {
  name: string;
  label?: string;
  press(): void;
}

const LABELS = { throw: "Throw", score: "Score" };
export const LEAVES_THE_GAME = /quit|exit|new|restart|reset/i;
const CALL_HINT =
  "Hand the widget a function, as in onPress={() => play()}. With onPress={play()} the call happens at once.";

type NumberedButton = Screen["buttons"][number] & { index: number };

function enabledButtons({ buttons }: Screen): NumberedButton[] {
  return buttons.map((button, index) => ({ ...button, index })).filter(({ disabled }) => !disabled);
}

/** Those that can be pressed and have this word in their label. The earlier it stands, the likelier the button. */
export function buttonsNamed(word: string, screen: Screen): NumberedButton[] {
  const placeIn = ({ label }: NumberedButton): number => label.toLowerCase().indexOf(word);
  const named = enabledButtons(screen).filter((button) => placeIn(button) >= 0);
  return named.sort((a, b) => placeIn(a) - placeIn(b));
}

export class Controls {
  /** The view waits for the model to tell it of changes, and the model failed to make one. Nothing more can be judged. */
  awaitsSilentModel = false;

  readonly program = loadProgram();
  private game!: Game;
  private view!: View;
  private calls: string[] = [];
  private awaited: { call: string; next: GameState } | undefined;
  /** Where the first of the five Buttons for the dice was found, in a view that has such. */
  private firstDieButton = 0;

  constructor(
    private readonly kind: StandInKind,
    public state: GameState,
    /** The labels of Buttons that make several moves, such as "Select all". They are tried last. */
    private readonly shortcuts: Set<string>,
  ) {
    this.program.view.makeStandIn(kind, this.program.has("PokerDiceGame"), state, {
      onMade: (game) => void (this.game = game),
      onMove: (call) => {
        this.calls.push(call);
        if (call !== this.awaited?.call) return undefined;
        [this.state, this.awaited] = [this.awaited.next, undefined];
        return this.state;
      },
      onSilence: () => void (this.awaitsSilentModel = true),
      onDice: (dice) => void (this.state = { ...this.state, dice: dice.split(",").map(Number) }),
    });
  }

  get screen(): Screen {
    return this.view.screen;
  }

  /** Shows the view afresh. Returns a problem if merely showing it makes a move. */
  show(): Failure | undefined {
    this.calls = [];
    this.view = showComponent(this.program, "PokerDiceView", { game: this.game });
    if (this.calls.length === 0) return undefined;
    return { Expected: "no move until something is pressed", Got: `it called ${this.callsMade()}`, hint: CALL_HINT };
  }

  /** Presses the control for a move. Returns a problem unless that makes this move, once, and no other. */
  press(move: Move, next: GameState): Failure | undefined {
    const call = callOf(move);
    this.await(move, next);
    let problem: Failure | undefined;
    const isShortcut = ({ label }: Control): number => Number(label !== undefined && this.shortcuts.has(label));
    const controls = this.controlsFor(move).sort((a, b) => isShortcut(a) - isShortcut(b));
    for (const control of controls) {
      this.calls = [];
      control.press();
      if (this.calls.join() === call) return undefined;
      problem ??= {
        Expected: `pressing ${control.name} calls ${call}`,
        Got:
          this.calls.length === 0
            ? "it made no move in the game that the view was given"
            : `it called ${this.callsMade()}`,
        hint: wrongCallHint(move, this.calls),
      };
      if (this.calls.length > 1 && control.label && controls.length > 1) this.shortcuts.add(control.label);
      if (this.calls.includes(call)) break;
      // That was another die's control. A second press puts back anything that the view remembers about it.
      if (this.calls.length === 1 && this.calls[0].startsWith("toggle")) control.press();
    }
    const hasOwnControl =
      typeof move !== "number" || this.screen.dice[move]?.canToggle || this.screen.buttons.length >= 5;
    return problem && hasOwnControl ? problem : this.missingControl(move);
  }

  /** Whether the last `press` failed to make its move. */
  get isUnmoved(): boolean {
    return this.awaited !== undefined;
  }

  /** Makes the move that the view failed to make, so that the rest can still be checked. */
  makeMove(move: Move): void {
    makeMove(this.game, move);
  }

  private await(move: Move, next: GameState): void {
    this.awaited = { call: callOf(move), next: this.kind === "untouched" ? { ...next, dice: this.state.dice } : next };
    if (this.kind !== "untouched" || move !== "throw") return;
    this.program.queueDraws(drawsFor(this.state.selected.map((index) => next.dice[index])));
  }

  /** The likeliest first. A label alone does not tell, since a die's own Button may well say "Throw". */
  private controlsFor(move: Move): Control[] {
    const { dice, buttons } = this.screen;
    const control = ({ label, index }: NumberedButton): Control => ({
      name: `the Button "${label}"`,
      label,
      press: () => {
        if (typeof move === "number") this.firstDieButton = index - move;
        if (index < this.screen.buttons.length) this.view.pressButton(index);
      },
    });
    if (typeof move !== "number") return buttonsNamed(move, this.screen).map(control);
    const guess = this.firstDieButton + move;
    const unlikeliness = ({ label, index }: NumberedButton): number =>
      Math.abs(index - guess) + (buttons.length > 5 && /score/i.test(label) ? buttons.length : 0);
    const others = enabledButtons(this.screen).filter(
      ({ label }) => buttons.length >= 5 && !LEAVES_THE_GAME.test(label),
    );
    return [
      ...(dice[move]?.canToggle ? [{ name: `die ${move}`, press: () => this.view.pressDie(move) }] : []),
      ...others.sort((a, b) => unlikeliness(a) - unlikeliness(b)).map(control),
    ];
  }

  private missingControl(move: Move): Failure {
    if (typeof move === "number") {
      return {
        Expected: `a way to toggle die ${move}`,
        Got:
          move < this.screen.dice.length
            ? "its DieView has no onToggle, and it has no Button to press"
            : "it has no DieView",
        hint: "Give each DieView an onToggle that calls game.toggle with that die's index, from 0 to 4.",
      };
    }
    const { buttons } = this.screen;
    const isDisabled = buttons.some(({ label }) => label.toLowerCase().includes(move));
    const when = move === "throw" ? "whenever game.canThrow() is true" : "after each of the three throws";
    // If that other button does not do the job either, the game cannot be played, and that sets a ceiling.
    const isMislabelled = !isDisabled && enabledButtons(this.screen).some(({ label }) => !/throw|score/i.test(label));
    return {
      severity: isMislabelled ? "minor" : undefined,
      Expected: `a "${LABELS[move]}" Button that can be pressed`,
      Got: isDisabled
        ? "it is disabled"
        : `the Buttons are: ${buttons.map(({ label }) => `"${label}"`).join(", ") || "none"}`,
      hint: isDisabled
        ? `It must work ${when}.`
        : `Show the kit's Button, with the word ${LABELS[move]} in its label, ${when}.`,
    };
  }

  private callsMade(): string {
    return this.calls.slice(0, 5).join(", ") + (this.calls.length > 5 ? " and more" : "");
  }
}

function wrongCallHint(move: Move, calls: string[]): string {
  if (calls.length === 0) {
    return `Call game.${typeof move === "number" ? "toggle(index)" : callOf(move)}, with its brackets, on the game in the props. Do not make another game in the view.`;
  }
  if (calls.length > 1)
    return "One press makes one move. Look for a second call, or for one that runs as the view is drawn.";
  if (typeof move === "number") return "toggle takes the die's position, counted from 0, and not its face.";
  return "The Throw button calls throwDice, and the Score button calls scoreHand.";
}
