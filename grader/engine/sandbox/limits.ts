// Every limit is counted, not timed, so a busy machine gives the same grade. A step is about one QuickJS instruction.

/** What one call of a student's function may spend. A right one needs a few thousand. */
export const STEPS_PER_CALL = 40_000_000;
/** The same, once a submission has run away, so that its other endless calls end quickly. */
export const STEPS_PER_CALL_AFTER_RUNAWAY = 1_000_000;
/** What a loop that a suite runs inside the sandbox may spend in all. */
export const STEPS_PER_LOOP = 1_000_000_000;
/** Printing or reading is little work in the sandbox and much outside it, so it is charged extra. */
export const STEPS_PER_HOST_CALL = 1_500;

export const MEMORY_BYTES = 64 * 1024 * 1024;
export const OUTPUT_CHARACTERS = 200_000;

/** Allows about 10,000 nested calls, as Node does. It needs a thread with `THREAD_STACK_MB`. */
export const STACK_BYTES = 2 * 1024 * 1024;
export const THREAD_STACK_MB = 64;
/** What an ordinary thread can bear: about 1,300 nested calls. */
export const SMALL_STACK_BYTES = 256 * 1024;
