/** The game, the steps watched and the layout shown, for each board that the user has worked on. */

import { signal } from "@preact/signals";
import type { Board, PipBoard } from "../engine/protocol";
import { checked, progressSchema, type Entry, type Progress } from "./schema";
import { discard, keysUnder, load, onStoredElsewhere, store } from "./storage";

const folder = "board/";
const mostBoards = 200;
/** In characters: well under what any browser allows. */
const mostStored = 1_500_000;
const mostInHistory = 4;

const untouched: Progress = { savedAt: 0, game: { moves: [], done: 0 }, steps: {}, layout: 0 };
const known = new Map<string, Progress>();
/** Moves on whenever `known` gains newer progress. */
const revision = signal(0);

/** The same however the board is typed or titled. */
export function keyOf(board: Board & Partial<PipBoard>): string {
  const { columns, cells, set, given, walls } = board;
  return folder + [columns, cells, set, given, walls].join("/");
}

const stored = (key: string): Progress => checked(progressSchema, load(key)) ?? untouched;

function lookUp(key: string): Progress {
  const progress = known.get(key) ?? stored(key);
  known.set(key, progress);
  return progress;
}

export function progressOn(key: string): Progress {
  void revision.value;
  return lookUp(key);
}

export function record(key: string, change: Partial<Progress>): void {
  const before = lookUp(key);
  const progress = { ...before, ...change, savedAt: Math.max(Date.now(), before.savedAt + 1) };
  known.set(key, progress);
  if (before === untouched) makeRoom();
  store(key, progress);
  revision.value = revision.peek() + 1;
}

/** Forgets the oldest viewing positions. A game is never dropped. */
function makeRoom(): void {
  const hasGame = ({ game }: Progress): number => Math.sign(game.moves.length);
  const records = keysUnder(folder)
    .map((key) => [key, stored(key)] as const)
    .sort(([, one], [, other]) => hasGame(other) - hasGame(one) || other.savedAt - one.savedAt);
  let size = 0;
  records.forEach(([key, progress], index) => {
    size += key.length + JSON.stringify(progress).length;
    if (!hasGame(progress) && (index + 1 >= mostBoards || size > mostStored)) discard(key);
  });
}

export function latestProgress(): Entry["progress"] {
  void revision.value;
  return [...known]
    .filter(([, progress]) => progress !== untouched)
    .sort(([, one], [, other]) => other.savedAt - one.savedAt)
    .slice(0, mostInHistory);
}

/** The newest wins, so going back never takes back a move. */
export function adopt(records: Entry["progress"]): void {
  for (const [key, progress] of records) {
    if (progress.savedAt > lookUp(key).savedAt) known.set(key, progress);
  }
  revision.value = revision.peek() + 1;
}

const refresh = (keys: string[]): void => adopt(keys.map((key) => [key, stored(key)]));
onStoredElsewhere((key) => known.has(key) && refresh([key]));
// A page that was frozen for Back and Forward heard of no changes meanwhile.
addEventListener("pageshow", ({ persisted }) => persisted && refresh([...known.keys()]));
