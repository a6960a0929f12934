import type { LearningPlatform } from "../policy/exports/score-column.js";
import type { OutputFile } from "../record/output-file.js";

/** A file of scores for a platform to import. */
export interface ScoreFile extends OutputFile {
  platform: LearningPlatform;
  hasScores: boolean;
  /** What the platform's maximum has to be, unless an export stated it and the scores were scaled to that. */
  assumedMaximum?: number;
  /** What the import may replace on the platform, where there is no export to compare with. */
  replacesUnseen?: "grades" | "grades and feedback comments";
}

export interface ScoresToImport {
  file?: ScoreFile;
  warnings: string[];
}
