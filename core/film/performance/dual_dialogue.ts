import type { Line } from "../../model/line.ts";

/** What is heard as one stretch of sound: one Line, or the two speeches of a dual dialogue. */
export type Turn = Line[][];

/** Consecutive Lines, with the two speeches of each dual dialogue side by side. */
export function dualTurns(lines: readonly Line[]): Turn[] {
  const turns: Turn[] = [];
  for (const line of lines) {
    const last = turns.at(-1);
    if (line.dual && last?.length === 2) last[1].push(line);
    else if (!line.dual || !last || last[0][0].dual) turns.push([[line]]);
    else {
      const firstOfSpeech = Math.max(0, turns.findLastIndex(([[earlier]]) => !earlier.continues));
      turns.push([turns.splice(firstOfSpeech).flat(2), [line]]);
    }
  }
  return turns;
}

/** Whether a turn's two speeches are timed as spoken at once. */
export function isSimultaneous([first, second]: Turn): boolean {
  return second?.[0].simultaneous === true && first[0].kind === "dialogue";
}

/** All the Lines of the dual speech that this one is part of. */
export function dualSpeech(sceneLines: readonly Line[], line: Line): Line[] {
  return dualTurns(sceneLines).find(([, second]) => second?.some(({ id }) => id === line.id))?.[1] ?? [line];
}
