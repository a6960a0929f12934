// What one submission may hold. docs/instructors.md states these numbers.

export const MEGABYTE = 1024 * 1024;

/** A zip or tar inside a download, and what a tar unpacks to. Roomy, since students zip their node_modules. */
export const MAX_ARCHIVE_BYTES = 256 * MEGABYTE;
/** The entries of an archive inside a download, ignored ones included. */
export const MAX_ARCHIVE_ENTRIES = 100_000;
/** Archives inside archives, counted from the student's own. */
export const MAX_ARCHIVE_DEPTH = 3;
/** Files and folders, not counting ignored ones such as node_modules and .git. */
export const MAX_FILES = 2_000;
export const MAX_FOLDER_DEPTH = 24;
/** One name in a zip. No disk allows more than 255. */
export const MAX_NAME_LENGTH = 500;
/** Attempts that are read, the latest first. On Canvas each file is one. */
export const MAX_ATTEMPTS = 100;
/** All the files that could be source code, together. */
export const MAX_SOURCE_BYTES = 16 * MEGABYTE;

/** The entries of the download itself, which may hold every student's node_modules. */
export const MAX_DOWNLOAD_ENTRIES = 5_000_000;
/** Gradescope's description of the class. */
export const MAX_METADATA_BYTES = 128 * MEGABYTE;

/** No data in a zip or a gzip file grows by more than this. */
export const MAX_DEFLATE_RATIO = 1032;
