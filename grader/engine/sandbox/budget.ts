// How long one call may go on. It has a budget of steps and output, and gets another whenever it has spent one without
// being stuck. All of it is counted, so every machine decides alike.
import * as limits from "./limits.js";
import { isAdvancing, LoopSamples } from "./loop-samples.js";
import type { Overrun } from "./program-failure.js";
import type { Realm } from "./realm.js";

const SAMPLES_PER_BUDGET = 16;
/** A few slow turns do not show that a loop is stuck. */
const SAMPLES_TO_BE_STUCK = 8;
/** A call that is resumed this often is being kept going by timers. */
const MANY_REQUESTS = 100;
/** A loop that has run away before is stopped early, and is sampled this often until then. */
const SAMPLES_OF_A_KNOWN_LOOP = 8;

/** What the calls of one submission have shown, so that a runaway costs its whole budget only once. */
export class RunawayHistory {
  /** By each loop's `path:line`. */
  readonly loops = new Map<string, Overrun>();
  /** A call ran away in no loop that could be named. */
  hasUnexplained = false;
  extraStepsLeft: number;

  constructor(stepBudget = limits.STEP_BUDGET) {
    this.extraStepsLeft = Math.max(limits.EXTRA_STEPS_PER_SUBMISSION, limits.MOST_BUDGETS * stepBudget);
  }

  /** For tests of any size: what was too slow for a large one may be quick enough for the next. */
  forgetAllButStuckLoops(): void {
    this.hasUnexplained = false;
    for (const [place, { cause }] of this.loops) if (cause !== "stuck") this.loops.delete(place);
  }
}

export class Budget {
  readonly loops = new LoopSamples();
  /** Since the latest budget began. */
  printed = 0;
  requests = 0;
  isInPromiseCallback = false;
  /** How many whole budgets the call has spent. */
  private renewals = 0;
  private renewalsOnTrust = 0;
  private nextSampleAt = 0;
  /** How many budgets the earlier batches of a suite's loop have spent. */
  private spentInBatches = 0;

  constructor(
    private readonly realm: Realm,
    private readonly steps: number,
    private readonly history: RunawayHistory,
  ) {}

  /** In budgets. Steps or output count, whichever is further gone. */
  get spent(): number {
    return this.renewals + Math.max(this.shareOfSteps, this.shareOfOutput);
  }

  get isMostlyOutput(): boolean {
    return this.shareOfOutput > this.shareOfSteps;
  }

  startCall(): void {
    this.spentInBatches = 0;
    this.restart();
  }

  /** Goes on as if the call had just begun. */
  restart(): void {
    this.renewals = this.renewalsOnTrust = 0;
    this.nextSampleAt = this.sampleInterval;
    this.loops.clear();
    this.refill();
  }

  /** Restarts between the batches of a suite's loop. Gives the overrun if all of them together have taken too long. */
  endBatch(): Overrun | undefined {
    this.spentInBatches += this.renewals + this.shareOfSteps;
    this.restart();
    if (this.spentInBatches <= (this.history.extraStepsLeft > 0 ? limits.MOST_BUDGETS : 1)) return undefined;
    this.history.extraStepsLeft -= this.spentInBatches * this.steps;
    return { cause: "slow" };
  }

  /** Asked often while the program runs. Gives the reason to stop it, if there is one. */
  check(): Overrun | undefined {
    const { spent, history } = this;
    const isSpent = spent > this.renewals + 1;
    if (spent < this.nextSampleAt && !isSpent) return undefined;
    this.nextSampleAt = spent + this.sampleInterval;
    this.realm.sampleLoops();

    const known = this.loops
      .lasting(limits.SHARE_FOR_A_KNOWN_LOOP, spent)
      .find(({ place }) => history.loops.has(place));
    if (known) return history.loops.get(known.place);
    if (history.hasUnexplained && spent > limits.SHARE_AFTER_UNEXPLAINED && !this.loops.advancing(spent))
      return this.remember(this.overrun(SAMPLES_TO_BE_STUCK));
    if (!isSpent) return undefined;

    const overrun = this.overrun(SAMPLES_TO_BE_STUCK);
    const isOnTrust = overrun.cause === "unknown";
    const isLast = isOnTrust
      ? this.renewalsOnTrust + 1 >= limits.MOST_BUDGETS_ON_TRUST || this.isKeptGoing
      : this.renewals + 1 >= limits.MOST_BUDGETS;
    // One piece of output may be worth more than another budget.
    if (overrun.cause === "stuck" || isLast || history.extraStepsLeft <= 0 || this.shareOfOutput > 2)
      return this.remember(overrun);
    this.renewals++;
    if (isOnTrust) this.renewalsOnTrust++;
    history.extraStepsLeft -= this.steps;
    this.refill();
    return undefined;
  }

  /** For a call that could not go on, as when its memory ran out. There were fewer chances to sample it. */
  blame(): Overrun {
    return this.remember(this.overrun(2));
  }

  private remember(overrun: Overrun): Overrun {
    if (overrun.loop !== undefined) this.history.loops.set(overrun.loop, overrun);
    else if (this.spent > limits.SHARE_AFTER_UNEXPLAINED) this.history.hasUnexplained = true;
    return overrun;
  }

  private overrun(samplesToBeStuck: number): Overrun {
    const { spent, loops } = this;
    const stuck = loops
      .lasting(Math.min(spent, 1) / 2, spent)
      .find((run) => run.samples >= samplesToBeStuck && !isAdvancing(run, spent));
    if (stuck) return { cause: "stuck", loop: stuck.place };
    const advancing = loops.advancing(spent);
    return advancing ? { cause: "slow", loop: advancing.place } : { cause: "unknown" };
  }

  /** By timers or promises, of which there can be any number, so such a call gets nothing on trust. */
  private get isKeptGoing(): boolean {
    return this.isInPromiseCallback || this.requests >= MANY_REQUESTS;
  }

  private get shareOfSteps(): number {
    return 1 - this.realm.stepsLeft / this.steps;
  }

  private get shareOfOutput(): number {
    return this.printed / limits.OUTPUT_CHARACTERS;
  }

  private get sampleInterval(): number {
    const { loops, hasUnexplained } = this.history;
    return loops.size > 0 || hasUnexplained
      ? limits.SHARE_FOR_A_KNOWN_LOOP / SAMPLES_OF_A_KNOWN_LOOP
      : 1 / SAMPLES_PER_BUDGET;
  }

  private refill(): void {
    this.printed = this.requests = 0;
    this.realm.stepsLeft = this.steps;
  }
}
