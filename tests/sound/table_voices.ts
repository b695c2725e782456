import { VOICE_RATE } from "../../media/audio/spoken_track.ts";
import { VOICES } from "../../media/speech/voices.ts";
import type { Json } from "../support/mcp_client.ts";
import type { TestStudio } from "../support/studio.ts";

/** Puts hums in the place of the voices: a quarter of a second a word, at each voice's own pitch, between silences. */
export function humVoices({ app: { models } }: TestStudio) {
  const table = {
    spoken: [] as string[],
    /** Awaited before each Line is spoken. */
    before: (_text: string, _signal?: AbortSignal): unknown => undefined,
  };
  models.has = (pack) => pack === "voices";
  models.run = async (_task, { text, voice, path }: Json, { signal } = {}): Promise<Json> => {
    await table.before(text, signal);
    table.spoken.push(`${voice}: ${text}`);
    const seconds = (text.match(/\w\S*/g)?.length ?? 0) / 4;
    const samples = Float32Array.from({ length: seconds && (seconds + 0.7) * VOICE_RATE }, (_, at) => {
      const time = at / VOICE_RATE - 0.3;
      return time >= 0 && time < seconds ? 0.3 * Math.sin(time * (900 + 90 * VOICES.indexOf(voice))) : 0;
    });
    await Deno.writeFile(path, new Uint8Array(samples.buffer));
  };
  return table;
}
