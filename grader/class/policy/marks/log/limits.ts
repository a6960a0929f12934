// These are in a file of their own, so that the marking page can check them without loading the schema.

export const LONGEST_NAME = 60;
export const LONGEST_TITLE = 300;
export const LONGEST_COMMENT = 5000;
export const MOST_POINTS = 1000;
