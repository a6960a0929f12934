// Two runs on one results folder take turns. Each names a file after its process, so a killed run blocks nobody.
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { remove } from "../../util/files/remove.js";
import { cannotWrite } from "../../util/files/write-file.js";
import { UserError } from "../../util/user-error.js";

const LOCK_NAME = /^\.running-(\d+)-/;
const RETRY_MS = 200;
/** The locks that this process holds. Its id is not enough to tell: in a container, a killed run may have had it too. */
const heldHere = new Set<string>();

export class FolderLock {
  private readonly name = `.running-${process.pid}-${randomUUID()}`;

  constructor(
    private readonly folder: string,
    private readonly onWait?: (message: string) => void,
  ) {}

  async take(): Promise<void> {
    for (let tries = 0; !heldHere.has(this.name); tries++) {
      const other = this.tryToTake();
      if (other === undefined) return;
      const file = path.join(this.folder, other);
      if (tries === 0) this.onWait?.(`Waiting for another run on ${this.folder}. If there is none, delete ${file}.`);
      // Two that start together both give way, and must not come back together.
      await sleep(RETRY_MS * (1 + Math.random()));
    }
  }

  release(): void {
    if (heldHere.delete(this.name)) remove(path.join(this.folder, this.name));
  }

  /** Gives the name of the lock that is in the way, if one is. */
  private tryToTake(): string | undefined {
    try {
      fs.closeSync(fs.openSync(path.join(this.folder, this.name), "w"));
    } catch (error) {
      throw new UserError(cannotWrite(this.folder, error).message);
    }
    heldHere.add(this.name);
    for (const other of fs.readdirSync(this.folder).filter((name) => LOCK_NAME.test(name) && name !== this.name)) {
      if (isHeld(other)) {
        this.release();
        return other;
      }
      remove(path.join(this.folder, other));
    }
    return undefined;
  }
}

function isHeld(name: string): boolean {
  const pid = Number(LOCK_NAME.exec(name)![1]);
  if (pid === process.pid) return heldHere.has(name);
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
