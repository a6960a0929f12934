// Which thread does which task. Loading a set of tools and getting it up to speed takes seconds, so each thread keeps
// to one kind of work, analysing or running, for as long as that keeps it busy.
import type { Host, Thread } from "../platform/host.js";
import type { OutputOf, Task, TaskName, WorkerKind } from "./tasks.js";

/** A thread takes the other kind of work once it has been idle, while tasks waited, for about as long as that costs. */
const IDLE_MS_BEFORE_HELPING = 2000;

const ANALYSING: TaskName[] = ["analyse", "compileToPlay", "decode", "complete", "describe"];

interface QueuedTask {
  kind: WorkerKind;
  runOn(thread: Thread): Promise<void>;
  cancel(reason: Error): void;
}

/** A place for one thread, which starts when it is first needed and is replaced when it fails. */
interface Slot {
  kind: WorkerKind;
  thread?: Thread;
  isBusy: boolean;
  idleMsLeft: number;
  idle?: { since: number; timer: ReturnType<typeof setTimeout> };
}

export class ThreadPool {
  /** In pairs: one that runs, then one that analyses. */
  private readonly slots: Slot[];
  private readonly queue: QueuedTask[] = [];
  private isClosed = false;

  constructor(
    private readonly host: Pick<Host, "startThread">,
    size: number,
  ) {
    this.slots = Array.from({ length: size }, (_, index) => ({
      kind: index % 2 === 0 ? "running" : "analysing",
      isBusy: false,
      idleMsLeft: size === 1 ? 0 : IDLE_MS_BEFORE_HELPING,
    }));
  }

  /** Tasks of one kind start in the order given. */
  run<Name extends TaskName>(task: Task<Name>, signal?: AbortSignal): Promise<OutputOf<Name>> {
    return new Promise((resolve, reject) => {
      this.queue.push({
        kind: ANALYSING.includes(task.name) ? "analysing" : "running",
        async runOn(thread) {
          if (signal?.aborted) return reject(signal.reason);
          const cancel = (): void => thread.cancel();
          signal?.addEventListener("abort", cancel);
          await thread.run(task).then((output) => resolve(output as OutputOf<Name>), reject);
          signal?.removeEventListener("abort", cancel);
        },
        cancel: reject,
      });
      this.assignTasks();
    });
  }

  startFirstPair(): void {
    for (const slot of this.slots.slice(0, 2)) this.threadOf(slot);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.assignTasks();
    await Promise.all(this.slots.map(({ thread }) => thread?.stop()));
  }

  private assignTasks(): void {
    if (this.isClosed) for (const task of this.queue.splice(0)) task.cancel(new Error("grading was stopped"));
    this.slots.forEach(stopIdling);
    for (const slot of this.slots) this.assignFirst(slot, ({ kind }) => kind === slot.kind);
    for (const slot of this.slots) this.assignFirst(slot, () => slot.idleMsLeft <= 0);
    if (this.queue.length === 0) return;
    for (const slot of this.slots.filter(({ isBusy }) => !isBusy)) {
      slot.idle = { since: performance.now(), timer: setTimeout(() => this.assignTasks(), slot.idleMsLeft) };
    }
  }

  private assignFirst(slot: Slot, fits: (task: QueuedTask) => boolean): void {
    const index = slot.isBusy ? -1 : this.queue.findIndex(fits);
    if (index < 0) return;
    const [task] = this.queue.splice(index, 1);
    // What is analysed will soon be run, so the other thread of the pair starts loading now.
    if (slot.kind === "analysing") this.threadOf(this.slots[this.slots.indexOf(slot) - 1]);
    slot.isBusy = true;
    void task.runOn(this.threadOf(slot)).then(() => {
      slot.isBusy = false;
      this.assignTasks();
    });
  }

  private threadOf(slot: Slot): Thread {
    if (slot.thread === undefined || slot.thread.hasFailed) slot.thread = this.host.startThread(slot.kind);
    return slot.thread;
  }
}

function stopIdling(slot: Slot): void {
  if (slot.idle === undefined) return;
  clearTimeout(slot.idle.timer);
  slot.idleMsLeft -= performance.now() - slot.idle.since;
  slot.idle = undefined;
}
