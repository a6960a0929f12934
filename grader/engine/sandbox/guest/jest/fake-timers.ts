// jest's fake timers. The library is the one that jest uses, and here it stands in for the sandbox's simulated clock.
import { withGlobal, type Clock, type Config } from "@sinonjs/fake-timers";

const FAKED = [
  ...["setTimeout", "clearTimeout", "setInterval", "clearInterval", "setImmediate", "clearImmediate"],
  ...["Date", "performance", "hrtime", "nextTick", "queueMicrotask"],
];

interface Settings {
  now?: number | Date;
  doNotFake?: string[];
  timerLimit?: number;
  advanceTimers?: boolean | number;
}

const library = withGlobal(globalThis as unknown as Record<string, unknown>);
let installed: Clock | undefined;

function clock(): Clock {
  if (installed) return installed;
  throw new Error("The suite must call jest.useFakeTimers() before it moves the timers.");
}

function useRealTimers(): void {
  installed?.uninstall();
  installed = undefined;
}

export const timerMethods: Record<string, (...args: never[]) => unknown> = {
  useFakeTimers({ now = Date.now(), doNotFake = [], timerLimit = 100_000, advanceTimers }: Settings = {}): void {
    useRealTimers();
    installed = library.install({
      now,
      loopLimit: timerLimit,
      shouldAdvanceTime: Boolean(advanceTimers),
      shouldClearNativeTimers: true,
      toFake: FAKED.filter((name) => !doNotFake.includes(name)) as Config["toFake"],
    });
  },
  useRealTimers,
  advanceTimersByTime: (milliseconds: number) => void clock().tick(milliseconds),
  advanceTimersByTimeAsync: (milliseconds: number) => clock().tickAsync(milliseconds),
  advanceTimersToNextTimer(count: number = 1): void {
    for (let step = 0; step < count; step++) {
      clock().next();
      clock().tick(0);
    }
  },
  async advanceTimersToNextTimerAsync(count: number = 1): Promise<void> {
    for (let step = 0; step < count; step++) {
      await clock().nextAsync();
      await clock().tickAsync(0);
    }
  },
  runAllTicks: () => void clock().runMicrotasks(),
  runAllTimers: () => void clock().runAll(),
  runAllTimersAsync: () => clock().runAllAsync(),
  runOnlyPendingTimers: () => void installed?.runToLast(),
  runOnlyPendingTimersAsync: () => clock().runToLastAsync(),
  clearAllTimers: () => void installed?.reset(),
  getTimerCount: () => installed?.countTimers() ?? 0,
  setSystemTime: (now: number | Date) => void clock().setSystemTime(now),
  now: () => installed?.now ?? Date.now(),
};
