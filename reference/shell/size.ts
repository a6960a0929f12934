export const COLUMNS = 80;
export const ROWS = 24;

/** What the title bar and the key bar leave for a game. */
export const STAGE_ROWS = ROWS - 2;
