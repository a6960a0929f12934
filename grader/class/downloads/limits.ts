// What one submission may hold. docs/instructors.md states these numbers.

export const MEGABYTE = 1024 * 1024;

/** A zip inside a download. Roomy, since students zip their node_modules. */
export const MAX_ZIP_BYTES = 256 * MEGABYTE;
/** The entries of a zip inside a download, ignored ones included. */
export const MAX_ZIP_ENTRIES = 100_000;
/** Zips inside zips, counted from the student's own. */
export const MAX_ZIP_DEPTH = 3;
/** Files and folders, not counting ignored ones such as node_modules and .git. */
export const MAX_FILES = 2_000;
export const MAX_FOLDER_DEPTH = 24;
/** One name in a zip. No disk allows more than 255. */
export const MAX_NAME_LENGTH = 500;
/** All the files that could be source code, together. */
export const MAX_SOURCE_BYTES = 16 * MEGABYTE;

/** The entries of the download itself, which may hold every student's node_modules. */
export const MAX_DOWNLOAD_ENTRIES = 5_000_000;
/** Gradescope's description of the class. */
export const MAX_METADATA_BYTES = 128 * MEGABYTE;
