import type { Json } from "../support/mcp_client.ts";
import type { TestStudio } from "../support/studio.ts";

/** A Line as the Cut plays it, with its Shot and that Shot's Setup. */
export interface PlayedLine {
  text: string;
  shot: Json;
  setup: Json;
}

/** A Scene's action and dialogue Lines, each with what the Cut shows for it. */
export async function playedLines(studio: TestStudio, scene: string | number): Promise<PlayedLine[]> {
  const { setups } = await studio.call("get_coverage", { scene: String(scene) });
  const { lines } = await studio.call("get_script", { scene: String(scene) });
  const shots = setups.flatMap((setup: Json) => setup.shots.map((shot: Json) => ({ setup, shot })));
  // In a lean plan every Line is in just one Shot.
  return lines.filter(({ kind }: Json) => kind === "action" || kind === "dialogue").flatMap(({ id, text }: Json) =>
    shots.filter(({ shot }: Json) => shot.line_ids.includes(id)).map((found: Json) => ({ text, ...found }))
  );
}

export function playing(lines: readonly PlayedLine[], words: string): PlayedLine {
  const found = lines.find(({ text }) => text.includes(words));
  if (!found) throw new Error(`No Shot plays "${words}".`);
  return found;
}

/** About five seconds of speech, which fills a clip. */
export function speech(cue: string, opening = "Listen"): string {
  return `${cue}\n${opening}, I have waited here for you ever since the morning boat.\n\n`;
}
