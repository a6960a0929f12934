// What the search for a faulty line found, kept beside the examination that it started from.
import path from "node:path";
import type { Diagnosis } from "../../model/diagnosis.js";
import type { Job } from "../../model/job.js";
import { readCached } from "../../util/files/stored-json.js";
import { writeIfChanged } from "../../util/files/write-file.js";
import { CACHE_FOLDER } from "../record/folder-layout.js";
import { RECORD_FORMAT_VERSION } from "../record/record.js";

export function searchFileName(examinationKey: string, scope: Job["scope"]): string {
  return `${examinationKey}.${scope}.json`;
}

export function storedSearch(resultsFolder: string, name: string): Diagnosis[] | undefined {
  const file = path.join(resultsFolder, CACHE_FOLDER, name);
  return readCached<{ diagnoses: Diagnosis[] }>(file, RECORD_FORMAT_VERSION)?.diagnoses;
}

export function storeSearch(resultsFolder: string, name: string, diagnoses: Diagnosis[]): void {
  const text = JSON.stringify({ formatVersion: RECORD_FORMAT_VERSION, diagnoses });
  writeIfChanged(path.join(resultsFolder, CACHE_FOLDER, name), text, { durable: false });
}
