// Apart from the schema, so that the page can keep to them without loading it.

export const LONGEST_NAME = 60;
export const LONGEST_TITLE = 300;
export const LONGEST_COMMENT = 5000;
export const MOST_POINTS = 1000;
