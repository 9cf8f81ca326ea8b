/** A real KV behind a switchboard that counts its trips and can make them fail. */
import { holdDeadlines } from "../timers.ts";

/** A call that is never answered. It says so, for a test that then makes its deadline pass. */
function hang() {
  dispatchEvent(new Event("kv:hang"));
  return new Promise(() => {});
}

/** What can go wrong with one commit, given the real one to call or not. */
export const COMMIT_FAULTS = {
  "fails before the commit": () => Promise.reject(new Error("connection refused")),
  "fails after the commit": (commit) =>
    commit().then(() => Promise.reject(new Error("connection reset"))),
  "reports a conflict for a write that landed": (commit) => commit().then(() => ({ ok: false })),
  "never answers": hang,
  "lands and never answers": (commit) => commit().then(hang),
  "is locked by another process": () => Promise.reject(new Error("database is locked")),
};

/** Only a call that hangs misses its deadline, and it does so at once. Use with `using`. */
export function expireOnlyHungCalls() {
  const stack = new DisposableStack();
  const { expire } = stack.use(holdDeadlines());
  addEventListener("kv:hang", expire);
  stack.defer(() => removeEventListener("kv:hang", expire));
  return stack;
}

/** Set `nextCommit` to a fault to spoil one commit, or `everyRead` to spoil all reads. */
export function faultyKv(kv) {
  const board = {
    trips: 0,
    entriesRead: 0,
    watches: 0,
    deletes: 0,
    commits: [],
    nextCommit: undefined,
    everyRead: undefined,
  };
  function read(call) {
    board.trips++;
    return board.everyRead ? board.everyRead() : call();
  }
  board.kv = {
    get: (key) => read(() => (board.entriesRead++, kv.get(key))),
    getMany: (keys) => read(() => (board.entriesRead += keys.length, kv.getMany(keys))),
    async *list(...args) {
      const entries = await read(() => Array.fromAsync(kv.list(...args)));
      board.entriesRead += entries.length;
      yield* entries;
    },
    set: (...args) => kv.set(...args),
    watch: (...args) => (board.watches++, kv.watch(...args)),
    atomic() {
      const atomic = kv.atomic();
      const [set, remove, commit] = ["set", "delete", "commit"].map((name) =>
        atomic[name].bind(atomic)
      );
      const sets = [];
      atomic.set = (key, value) => (sets.push([key, value]), set(key, value));
      atomic.delete = (key) => (board.deletes++, remove(key));
      atomic.commit = () => {
        const fault = board.nextCommit;
        board.nextCommit = undefined;
        board.trips++;
        board.commits.push(sets);
        return fault ? fault(commit) : commit();
      };
      return atomic;
    },
  };
  return board;
}
