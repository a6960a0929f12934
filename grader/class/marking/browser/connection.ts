// The page's link to the server. An action shows at once, and waits in the browser's storage until the server has it.
import type { Playable } from "../../../engine/sandbox/playable.js";
import { compareText } from "../../../util/lists/compare-text.js";
import { unpackBundle, type Bundle } from "../../../web/host/bundle.js";
import type { Action, Draft } from "../../policy/marks/log/actions.js";
import type { ClassToMark, News, Work } from "../protocol.js";
import { recallAll, remember } from "./storage.js";

export interface Snapshot {
  toMark?: ClassToMark;
  /** In order, with those that are not saved yet at the end. */
  actions: Draft[];
  unsaved: number;
  isScored: boolean;
  /** Why nothing can be saved just now. */
  failure?: string;
  problems: string[];
}

const POLL_MS = 1000;
const UNSAVED = "unsaved ";
const STOPPED = 'The server has stopped. Run "rollcall mark" again, and open the address that it prints.';
/** The server will never take such an action, so sending it again would only hold up the rest. */
const REFUSED_FOR_GOOD = [413, 422];

export class Connection {
  private current: Snapshot = { actions: [], unsaved: 0, isScored: false, problems: [] };
  private readonly listeners = new Set<() => void>();
  private cursor = "";
  private saved: Action[] = [];
  /** By the name that each is stored under. */
  private readonly unsaved = new Map<string, Draft>();
  private readonly refusals: string[] = [];
  private lastQueuedAt = 0;
  private exchanging = false;

  constructor(private readonly token: string) {
    void this.exchange();
    setInterval(() => void this.exchange(), POLL_MS);
  }

  readonly snapshot = (): Snapshot => this.current;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  send(draft: Draft): void {
    this.lastQueuedAt = Math.max(Date.now(), this.lastQueuedAt + 1);
    const name = `${UNSAVED}${this.lastQueuedAt} ${draft.id}`;
    remember(name, draft);
    this.unsaved.set(name, draft);
    this.publish({ ...this.allActions(), isScored: false });
    void this.exchange();
  }

  async work(key: string): Promise<Work> {
    return dataOf(await this.request("work", { key }));
  }

  /** What the player needs to play a submission. */
  async game(key: string): Promise<{ bundle: Bundle; playable: Playable }> {
    const [player, playable] = await Promise.all([
      this.request("player.zip.gz", {}),
      this.request("playable", { key }),
    ]);
    if (!player.ok) throw new Error(await player.text());
    return { bundle: await unpackBundle(player), playable: await dataOf(playable) };
  }

  /** One at a time, so that actions are saved in the order they were made. */
  private async exchange(): Promise<void> {
    if (this.exchanging) return;
    this.exchanging = true;
    // Another tab may have been closed before it could save, or have the address of an earlier server.
    for (const [name, draft] of recallAll<Draft>(UNSAVED)) this.unsaved.set(name, draft);
    try {
      do {
        const sending = [...this.unsaved];
        for (const [, draft] of sending) await this.save(draft);
        const news = await dataOf<News>(await this.request("news", { cursor: this.cursor }));
        for (const [name] of sending) {
          this.unsaved.delete(name);
          remember(name, undefined);
        }
        this.take(news, sending.length > 0);
      } while (this.unsaved.size > 0);
    } catch (error) {
      this.publish({ failure: (error as Error).message });
    } finally {
      this.exchanging = false;
    }
  }

  private async save(draft: Draft): Promise<void> {
    const init = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(draft) };
    const response = await this.request("actions", {}, init);
    if (!REFUSED_FOR_GOOD.includes(response.status)) return dataOf(response);
    const lost = "text" in draft && draft.text ? `The comment "${draft.text}"` : "An action";
    this.refusals.push(`${lost} was not saved. ${await response.text()}`);
  }

  private take({ cursor, class: toMark, actions, isScored, problems }: News, hasSent: boolean): void {
    const isChanged = hasSent || toMark !== undefined || actions.length > 0;
    this.cursor = cursor;
    if (isChanged) {
      this.saved = [...(toMark ? [] : this.saved), ...actions];
      this.saved.sort((a, b) => compareText(a.at, b.at) || compareText(a.id, b.id));
    }
    this.publish({
      ...(toMark && { toMark }),
      ...(isChanged && this.allActions()),
      isScored: isScored && this.unsaved.size === 0,
      failure: undefined,
      problems: [...this.refusals, ...problems],
    });
  }

  private allActions(): Pick<Snapshot, "actions" | "unsaved"> {
    const savedIds = new Set(this.saved.map(({ id }) => id));
    const waiting = [...this.unsaved.values()].filter(({ id }) => !savedIds.has(id));
    return { actions: [...this.saved, ...waiting], unsaved: waiting.length };
  }

  private publish(changes: Partial<Snapshot>): void {
    const [was, is] = [this.current, { ...this.current, ...changes }];
    const statusOf = ({ unsaved, isScored, failure, problems }: Snapshot): string =>
      JSON.stringify([unsaved, isScored, failure, problems]);
    if (was.toMark === is.toMark && was.actions === is.actions && statusOf(was) === statusOf(is)) return;
    this.current = is;
    for (const listener of this.listeners) listener();
  }

  private request(name: string, query: Record<string, string>, init?: RequestInit): Promise<Response> {
    return fetch(`${name}?${new URLSearchParams({ ...query, token: this.token })}`, init).catch(() => {
      throw new Error(STOPPED);
    });
  }
}

async function dataOf<Data>(response: Response): Promise<Data> {
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as Data;
}
