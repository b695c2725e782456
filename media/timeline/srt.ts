import { FPS, type FrameRange, type Frames } from "../frame_time.ts";

export interface Subtitle extends FrameRange {
  readonly text: string;
}

/** The same words with no two subtitles on screen at once: where speeches overlap, one subtitle holds both. */
export function withoutOverlaps(subtitles: readonly Subtitle[]): Subtitle[] {
  const waiting = subtitles.filter(({ text }) => text.trim()).sort((a, b) => a.start - b.start);
  const edges = [...new Set(waiting.flatMap(({ start, end }) => [start, end]))].sort((a, b) => a - b);
  const result: Subtitle[] = [];
  let showing: Subtitle[] = [];
  let next = 0;
  for (const [index, start] of edges.entries()) {
    while (waiting[next]?.start === start) showing.push(waiting[next++]);
    showing = showing.filter(({ end }) => end > start);
    if (showing.length === 0) continue;
    const text = showing.length === 1 ? showing[0].text : showing.map(({ text }) => `- ${text}`).join("\n");
    result.push({ start, end: edges[index + 1], text });
  }
  return result;
}

/** SubRip, timed from 00:00:00 at the timeline's first frame. */
export function writeSrt(subtitles: readonly Subtitle[]): string {
  return withoutOverlaps(subtitles)
    .map(({ start, end, text }, index) => `${index + 1}\n${time(start)} --> ${time(end)}\n${plainText(text)}\n\n`)
    .join("");
}

/** SubRip has no escapes: a blank line or an arrow would start a new cue, and a tag would vanish into styling. */
function plainText(text: string): string {
  return text.split(/[\r\n]+/).map((line) => line.trim()).filter(Boolean).join("\n")
    .replaceAll("-->", "→")
    .replace(/<([^<>]*)>/g, "‹$1›")
    .replace(/\{(\\[^{}]*)\}/g, "($1)");
}

function time(frames: Frames): string {
  return new Date(Math.round(frames * 1000 / FPS)).toISOString().slice(11, 23).replace(".", ",");
}
