import type { ModelFolder } from "../model_folder.ts";

type Loader<Model> = (rack: Rack) => Promise<Model>;

/** The models that the child process has loaded so far. */
export class Rack {
  readonly #loaded = new Map<Loader<unknown>, unknown>();

  constructor(readonly folder: ModelFolder) {}

  /** Loads a model on first use. One that fails to load is tried again next time. */
  async use<Model>(load: Loader<Model>): Promise<Model> {
    if (!this.#loaded.has(load)) this.#loaded.set(load, await load(this));
    return this.#loaded.get(load) as Model;
  }
}
