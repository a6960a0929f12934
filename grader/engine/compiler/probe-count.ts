/** How many loop probes the sandbox has a switch for. Any more share those switches. */
export const PROBE_COUNT = 4096;
