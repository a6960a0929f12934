// Which thread does which task. Loading a trade's tools and getting them up to speed takes seconds, so each thread
// keeps to one trade, reading or running, for as long as that keeps it busy.
import { GraderThread, type JobOf, type ResultOf } from "./grader-thread.js";
import type { Tasks, Trade } from "./worker.js";

/** A thread takes up the other trade once it has stood idle, beside waiting work, for about as long as that costs. */
const PATIENCE_MS = 2000;

interface Order {
  trade: Trade;
  carryOut(thread: GraderThread): Promise<void>;
  cancel(reason: Error): void;
}

interface Seat {
  trade: Trade;
  thread?: GraderThread;
  isBusy: boolean;
  patienceLeft: number;
  idle?: { since: number; timer: NodeJS.Timeout };
}

export class ThreadPool {
  /** In pairs: a runner, then a reader. */
  private readonly seats: Seat[];
  private readonly orders: Order[] = [];
  private isClosed = false;

  constructor(size: number) {
    this.seats = Array.from({ length: size }, (_, index) => ({
      trade: index % 2 === 0 ? "running" : "reading",
      isBusy: false,
      patienceLeft: size === 1 ? 0 : PATIENCE_MS,
    }));
  }

  /** Tasks of one trade start in the order given. */
  run<Task extends keyof Tasks>(task: Task, job: JobOf<Task>): Promise<ResultOf<Task>> {
    return new Promise((resolve, reject) => {
      this.orders.push({
        trade: task === "read" ? "reading" : "running",
        carryOut: (thread) => thread.run(task, job).then(resolve, reject),
        cancel: reject,
      });
      this.handOutOrders();
    });
  }

  startFirstPair(): void {
    for (const seat of this.seats.slice(0, 2)) threadOf(seat);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.handOutOrders();
    await Promise.all(this.seats.map(({ thread }) => thread?.stop()));
  }

  private handOutOrders(): void {
    if (this.isClosed) for (const order of this.orders.splice(0)) order.cancel(new Error("grading was stopped"));
    this.seats.forEach(stopIdling);
    for (const seat of this.seats) this.giveOrder(seat, ({ trade }) => trade === seat.trade);
    for (const seat of this.seats) this.giveOrder(seat, () => seat.patienceLeft <= 0);
    if (this.orders.length === 0) return;
    for (const seat of this.seats.filter(({ isBusy }) => !isBusy)) {
      seat.idle = { since: performance.now(), timer: setTimeout(() => this.handOutOrders(), seat.patienceLeft) };
    }
  }

  private giveOrder(seat: Seat, suits: (order: Order) => boolean): void {
    const index = seat.isBusy ? -1 : this.orders.findIndex(suits);
    if (index < 0) return;
    const [order] = this.orders.splice(index, 1);
    // What is read will soon be run, so the reader's partner starts loading now.
    if (seat.trade === "reading") threadOf(this.seats[this.seats.indexOf(seat) - 1]);
    seat.isBusy = true;
    void order.carryOut(threadOf(seat)).then(() => {
      seat.isBusy = false;
      this.handOutOrders();
    });
  }
}

function threadOf(seat: Seat): GraderThread {
  if (seat.thread === undefined || seat.thread.isSpent) seat.thread = new GraderThread(seat.trade);
  return seat.thread;
}

function stopIdling(seat: Seat): void {
  if (seat.idle === undefined) return;
  clearTimeout(seat.idle.timer);
  seat.patienceLeft -= performance.now() - seat.idle.since;
  seat.idle = undefined;
}
