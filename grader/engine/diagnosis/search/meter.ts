// Counts what the search spends, in the sandbox's steps, and stops a check that spends too much. Work outside the
// sandbox is charged at about what it costs, so that the count stands for time and is still the same on every machine.
import { STEPS_PER_HOST_CALL } from "../../sandbox/limits.js";
import type { Answer } from "../../sandbox/protocol.js";
import type { Realm, RealmFactory, RealmResult } from "../../sandbox/realm.js";

const STEPS_PER_REALM = 15_000;
const STEPS_PER_REQUEST = 2_000;
const STEPS_PER_CHARACTER_COMPILED = 20;
const PROBE_QUESTION = /^\["ran",\D*(\d+)/;

export interface Limits {
  stepsPerCheck: number;
  stepsPerCall: number;
}

export const LIMITS: Limits = { stepsPerCheck: 12_000_000, stepsPerCall: 1_000_000 };
/** For a check whose verdict the search cannot do without. */
export const LIMITS_TO_FINISH: Limits = { ...LIMITS, stepsPerCheck: 40_000_000 };

/** What one check did. */
export interface Reading {
  steps: number;
  /** The most that one call spent, of those that ended. */
  longestCall: number;
  /** The probes that it reached. */
  ran: Set<number>;
  /** The limit that it met, if it was stopped. */
  stoppedBy?: keyof Limits;
}

export class StoppedCheck extends Error {}

/** Meters the checks of one run of the suites. */
export class Meter {
  private reading = newReading();
  /** Reached while the program loaded, which later realms start from and do not repeat. */
  private readonly ranAtStart = new Set<number>();
  private isCompiled = false;
  private isShut = false;

  constructor(
    private readonly unmetered: RealmFactory,
    private readonly limits: Limits,
  ) {}

  /** Ends one check's reading, and starts the next one's. */
  take(): Reading {
    const { reading } = this;
    for (const probe of this.ranAtStart) reading.ran.add(probe);
    this.reading = newReading();
    return reading;
  }

  /** Makes every later check fail at once. */
  shut(): void {
    this.isShut = true;
  }

  readonly realms: RealmFactory = (program, callbacks): Realm => {
    this.refuseIfStopped();
    const characters = this.isCompiled ? 0 : program.modules.reduce((total, { code }) => total + code.length, 0);
    this.reading.steps += STEPS_PER_REALM + characters * STEPS_PER_CHARACTER_COMPILED;
    this.isCompiled = true;

    const ran = new Set<number>();
    let [counted, inCall] = [0, 0];
    const count = (): void => {
      const steps = counted - realm.stepsLeft;
      inCall += steps;
      this.reading.steps += steps;
      if (inCall > this.limits.stepsPerCall) this.reading.stoppedBy ??= "stepsPerCall";
      if (this.reading.steps > this.limits.stepsPerCheck) this.reading.stoppedBy ??= "stepsPerCheck";
      counted = realm.stepsLeft;
    };
    const counting = (work: () => RealmResult): RealmResult => {
      this.refuseIfStopped();
      this.reading.steps += STEPS_PER_REQUEST;
      const result = work();
      count();
      this.refuseIfStopped();
      this.reading.longestCall = Math.max(this.reading.longestCall, inCall);
      return result;
    };
    const realm = this.unmetered(program, {
      draws: callbacks.draws,
      shouldStop: () => {
        count();
        return this.reading.stoppedBy !== undefined || callbacks.shouldStop();
      },
      answer: (question) => {
        count();
        if (this.reading.stoppedBy) return answerOf({ stop: true });
        const probe = PROBE_QUESTION.exec(question)?.[1];
        if (probe === undefined) return callbacks.answer(question);
        for (const probes of [ran, this.reading.ran]) probes.add(Number(probe));
        this.reading.steps += STEPS_PER_HOST_CALL;
        return answerOf({ value: null });
      },
    });
    counted = realm.stepsLeft;
    return {
      prepared: realm.prepared,
      keepAsStart: (prepared) => {
        for (const probe of ran) this.ranAtStart.add(probe);
        this.reading.steps += STEPS_PER_REALM;
        realm.keepAsStart(prepared);
      },
      send: (request) => counting(() => realm.send(request)),
      runJobs: () => counting(() => realm.runJobs()),
      get stepsLeft() {
        return realm.stepsLeft;
      },
      // The sandbox takes steps away for a call of the host, and gives new ones for each call of the program.
      set stepsLeft(steps) {
        count();
        const isNewCall = steps !== realm.stepsLeft - STEPS_PER_HOST_CALL;
        realm.stepsLeft = steps;
        if (isNewCall) [counted, inCall] = [steps, 0];
      },
      sampleLoops: () => realm.sampleLoops(),
      close: () => realm.close(),
    };
  };

  private refuseIfStopped(): void {
    if (this.isShut || this.reading.stoppedBy) throw new StoppedCheck("The search has stopped this check.");
  }
}

function answerOf(answer: Answer): string {
  return JSON.stringify(answer);
}

function newReading(): Reading {
  return { steps: 0, longestCall: 0, ran: new Set() };
}
