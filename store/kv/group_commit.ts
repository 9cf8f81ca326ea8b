/**
 * Group commit. Most of the cost of a commit is the same however much is in it, so writes that arrive
 * while the database is busy are gathered and sent as one atomic commit. A write that finds the
 * database free is sent at once.
 *
 * If a group fails for any reason, each of its writes is sent again alone and gets its own result.
 * So one stale or oversized write never makes the others in its group fail. If the group had in
 * fact been committed, each write fails its checks when it is sent again. Callers already handle
 * that, since a hosted database can also report a conflict for a write that succeeded.
 */
import { Write } from "./write.ts";

export interface GroupLimits {
  /** How many commits may be under way before writes start to wait and be grouped. */
  readonly commitsAtOnce: number;
  /** The most checks that the database allows in one commit. */
  readonly checks: number;
}

/** SQLite takes one writer at a time, so a second commit would only wait inside it. */
export const LOCAL_LIMITS: GroupLimits = { commitsAtOnce: 1, checks: 100 };

/** A hosted commit is a long round trip, so several overlap. A self-hosted `denokv` allows ten checks. */
export const HOSTED_LIMITS: GroupLimits = { commitsAtOnce: 16, checks: 10 };

/**
 * KV allows 1,000 changes in a commit, and also limits its size in bytes. A group stays well under
 * the first limit, so that it is unlikely to exceed the second.
 */
const MAX_GROUP_CHANGES = 200;

/** Commits one write. It returns the new versionstamp, or undefined if a check failed. */
export type Send = (write: Write) => Promise<string | undefined>;

interface Waiting {
  readonly write: Write;
  readonly resolve: (result: ReturnType<Send> | string) => void;
}

type KeyUse = "check" | "increment" | "change";

function keyUsesOf({ checks, increments, changes }: Write): [id: string, use: KeyUse][] {
  const uses: [string, KeyUse][] = [];
  for (const { key } of checks) uses.push([key.join(), "check"]);
  for (const key of increments) uses.push([key.join(), "increment"]);
  for (const [key] of changes) uses.push([key.join(), "change"]);
  return uses;
}

/** Writes that will be sent as one commit. */
class Group {
  readonly members: Waiting[] = [];
  readonly write = new Write();
  readonly #uses = new Map<string, KeyUse>();

  /**
   * Adds a write if it fits, and returns whether it did. KV tests all the checks of a commit before
   * it applies any change. Two writes that each check and change one key would therefore both pass,
   * so writes may share a key only if both merely check it, or both merely increment it.
   */
  tryToAdd(waiting: Waiting, limits: GroupLimits): boolean {
    const { write } = waiting;
    const uses = keyUsesOf(write);
    const fits = this.write.checks.length + write.checks.length <= limits.checks &&
      this.write.changes.length + write.changes.length <= MAX_GROUP_CHANGES &&
      uses.every(([id, use]) =>
        !this.#uses.has(id) || use !== "change" && this.#uses.get(id) === use
      );
    if (!fits && this.members.length > 0) return false;
    // A key that is used in two different ways counts as changed, so no other write may share it.
    for (const [id, use] of uses) {
      this.#uses.set(id, (this.#uses.get(id) ?? use) === use ? use : "change");
    }
    this.members.push(waiting);
    this.write.include(write);
    return true;
  }
}

export class GroupCommit {
  #waiting: Waiting[] = [];
  #underWay = 0;

  constructor(private readonly send: Send, private readonly limits: GroupLimits) {}

  /**
   * Commits a write, perhaps in a group. Grouping never gives a result that the write could not have
   * had if it were sent alone.
   */
  commit(write: Write): Promise<string | undefined> {
    return new Promise((resolve) => {
      if (this.#underWay < this.limits.commitsAtOnce) {
        this.#sendTogether([{ write, resolve }], write);
      } else this.#waiting.push({ write, resolve });
    });
  }

  async #sendTogether(members: readonly Waiting[], write: Write): Promise<void> {
    this.#underWay++;
    const sent = this.send(write);
    const versionstamp = await sent.catch(() => undefined);
    this.#underWay--;
    // Send the next group before answering this group's callers, so that the database works while
    // their replies are rendered.
    this.#sendWaiting();
    for (const member of members) {
      member.resolve(versionstamp ?? (members.length === 1 ? sent : this.send(member.write)));
    }
  }

  #sendWaiting(): void {
    while (this.#waiting.length > 0 && this.#underWay < this.limits.commitsAtOnce) {
      const group = new Group();
      this.#waiting = this.#waiting.filter((waiting) => !group.tryToAdd(waiting, this.limits));
      this.#sendTogether(group.members, group.write);
    }
  }
}
