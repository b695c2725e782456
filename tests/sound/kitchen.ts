import { connectHost } from "../../comfy/mod.ts";
import { startRehearsalHost } from "../../comfy/rehearsal/mod.ts";
import { planFilm } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { startStudio } from "../support/studio.ts";
import { type Hum, hummed } from "./recordings.ts";

export const KITCHEN = `INT. KITCHEN - NIGHT

ADA
The ferry doesn't run after nine.

BEN
I only came for my coat.

Ada fills the kettle.

ADA
Then you can wait for the morning tide.

EXT. QUAY - DAY

BEN
Goodbye.
`;

/** The three speeches of Scene 1, in a recording of 9 s. */
export const READING: readonly Hum[] = [[1, 3, 220], [3.5, 5, 110], [6, 8.5, 220]];

/** A studio on a rehearsal host of its own, with the script planned, and its Lines by a word from each. */
export async function startKitchen(script = KITCHEN) {
  await using stack = new AsyncDisposableStack();
  const host = stack.use(await startRehearsalHost());
  const renderers = [connectHost({ name: "rehearsal", url: host.url, rehearsal: true })];
  const studio = stack.use(await startStudio({ renderers }));
  await planFilm(studio, script);
  const all: Json[] = [];
  for (const scene of ["1", "2"]) all.push(...(await studio.call("get_script", { scene })).lines);
  const idOf = (word: string): string => all.find((line) => line.text.includes(word))?.id;
  const lines = {
    ferry: idOf("ferry"),
    coat: idOf("coat"),
    kettle: idOf("kettle"),
    tide: idOf("tide"),
    elsewhere: idOf("Goodbye"),
  };

  async function importReading(): Promise<Json> {
    const path = await studio.folder.write("reading.wav", hummed(9, READING));
    return studio.call("import_performance", { scene: "1", path });
  }

  /** Imports the reading, and marks it exactly. */
  async function markReading(): Promise<Json> {
    await importReading();
    const marks = [lines.ferry, lines.coat, lines.tide]
      .map((line, index) => ({ line, start: READING[index][0], end: READING[index][1] }));
    return studio.call("update_performance", { scene: "1", marks });
  }

  const owned = stack.move();
  return { ...studio, host, lines, importReading, markReading, [Symbol.asyncDispose]: () => owned.disposeAsync() };
}
