import envPaths from "env-paths";
import { dirname, join, resolve } from "node:path";

export function configFolder(given?: string): string {
  return resolve(given ?? envPaths("second-unit", { suffix: "" }).config);
}

/** A config folder that was chosen keeps its own models. The usual one is no place for half a gigabyte. */
export function modelsFolder(config: string, given?: string): string {
  return given ?? join(config === configFolder() ? envPaths("second-unit", { suffix: "" }).data : config, "models");
}

export function readIfPresent(path: string): string | undefined {
  try {
    return new TextDecoder().decode(Deno.readFileSync(path));
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return undefined;
    throw error;
  }
}

/** Replaces a file whole, readable by its owner alone. */
export function writePrivately(path: string, text: string): void {
  Deno.mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const unfinished = `${path}.${crypto.randomUUID()}`;
  try {
    Deno.writeTextFileSync(unfinished, text, { createNew: true, mode: 0o600 });
    {
      using file = Deno.openSync(unfinished, { write: true });
      file.syncSync();
    }
    Deno.renameSync(unfinished, path);
  } catch (error) {
    if (readIfPresent(unfinished) !== undefined) Deno.removeSync(unfinished);
    throw error;
  }
}
