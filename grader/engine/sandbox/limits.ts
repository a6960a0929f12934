// Every limit is counted, not timed, so a busy machine gives the same grade. A step is about one QuickJS instruction.

/** The steps of one budget, unless the assignment says otherwise. A right function needs a few thousand. */
export const STEP_BUDGET = 40_000_000;
/** How many budgets one call may spend while a loop of it nears its end, or a suite's loop in all its batches. */
export const MOST_BUDGETS = 25;
/** How many of them a call gets on trust, when no loop of it is either stuck or seen to near its end. */
export const MOST_BUDGETS_ON_TRUST = 10;
/** What all the calls of a submission may spend beyond their first budgets. It is about a minute's work. */
export const EXTRA_STEPS_PER_SUBMISSION = 10_000_000_000;
/** The share of a budget that a loop gets for one run, once it has run away. */
export const SHARE_FOR_A_KNOWN_LOOP = 1 / 40;
/** The share that a call gets unless it nears an end, once another has run away in no loop that could be named. */
export const SHARE_AFTER_UNEXPLAINED = 1 / 8;
/** Printing or reading is little work in the sandbox and much outside it, so it is charged extra. */
export const STEPS_PER_HOST_CALL = 1_500;

export const MEMORY_BYTES = 64 * 1024 * 1024;
/** The output of one budget. */
export const OUTPUT_CHARACTERS = 200_000;

/** Allows about 10,000 nested calls, as Node does. It needs a thread with `THREAD_STACK_MB`. */
export const STACK_BYTES = 2 * 1024 * 1024;
export const THREAD_STACK_MB = 64;
/** What an ordinary thread can bear: about 1,300 nested calls. */
export const SMALL_STACK_BYTES = 256 * 1024;
