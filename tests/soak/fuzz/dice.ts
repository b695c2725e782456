import { seeded } from "../../sound/synthetic_dialogue.ts";

/** Seeded choices. Each call depends on the film that the last one left, so they cannot be drawn in advance. */
export class Dice {
  readonly #next: () => number;

  constructor(seed: number) {
    this.#next = seeded(Math.imul(seed, 0x9e3779b1) >>> 0);
  }

  chance(probability: number): boolean {
    return this.#next() < probability;
  }

  /** Both ends included. */
  between(least: number, most: number): number {
    return least + Math.floor(this.#next() * (most - least + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)];
  }
}
