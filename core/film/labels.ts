import type { Scene } from "../model/scene.ts";
import type { Setup } from "../model/setup.ts";
import type { Transaction } from "../model/transaction.ts";

/** I and O read as 1 and 0 on a slate. */
const SLATE_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ";

/** A, B … Z, AA, AB …, counted from 1. */
export function slateLetters(number: number): string {
  const rest = Math.floor((number - 1) / SLATE_LETTERS.length);
  return (rest > 0 ? slateLetters(rest) : "") + SLATE_LETTERS[(number - 1) % SLATE_LETTERS.length];
}

// Counters are keyed by label, not id, so that a script imported again after an undo cannot repeat a slate.

export function newSetupLabel(tx: Transaction, scene: Scene): string {
  const joint = /\d$/.test(scene.number) ? "" : "_";
  return scene.number + joint + slateLetters(tx.count(`setup:${scene.number}`));
}

export function newShotLabel(tx: Transaction, setup: Setup): string {
  return `${setup.label}.${tx.count(`shot:${setup.label}`)}`;
}

export function newTakeLabel(tx: Transaction, setup: Setup): string {
  return `${setup.label}-${tx.count(`take:${setup.label}`)}`;
}
