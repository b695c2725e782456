import type { ReadTimeline, UsedClip } from "./used_clip.ts";

const TIME = String.raw`\d\d[:;]\d\d[:;]\d\d[:;.,]\d\d`;
const EDIT = new RegExp(
  String.raw`^(?<number>\d{3,6})\s+(?<reel>\S+)\s+(?<tracks>\S+)\s+(?:C|D|W\d+|K\s?[BO]?)\s+(?:\d+\s+)?` +
    String.raw`${TIME}\s+${TIME}\s+(?<start>${TIME})\s+(?<end>${TIME})$`,
);
const COMMENT = /^\*\s*(?<what>FROM CLIP NAME|TO CLIP NAME|SOURCE FILE|FROM CLIP|FROM FILE)\s*:\s*(?<value>.+)$/i;
const NOT_A_CLIP = /^(?:BL|BLK|BLACK|BARS)$/i;

type Edit = Record<"number" | "reel" | "tracks" | "start" | "end", string> & { name?: string; file?: string };

/** An event is one edit or, in a transition, two, which its comments name as FROM and TO. */
export function readEdl(text: string): ReadTimeline[] {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  const events: Edit[][] = [];
  for (const line of lines) {
    const edit = EDIT.exec(line)?.groups as Edit | undefined;
    const [event, comment] = [events.at(-1), COMMENT.exec(line)?.groups];
    if (edit && event?.[0].number === edit.number) event.push(edit);
    else if (edit) events.push([edit]);
    else if (event && comment) {
      const real = event.filter(({ reel }) => !NOT_A_CLIP.test(reel));
      const about = /^FROM CLIP NAME/i.test(comment.what) ? real[0] : real.at(-1);
      if (about) about[/NAME/i.test(comment.what) ? "name" : "file"] = comment.value;
    } else if (/^\d{3,6}\s+\S/.test(line)) throw new SyntaxError(`event ${parseInt(line)} is incomplete`);
  }
  const clips = events.flat().flatMap(({ reel, tracks, start, end, name, file }): UsedClip[] =>
    /V|^B$/i.test(tracks) && start !== end && !NOT_A_CLIP.test(reel) ? [{ name: name ?? reel, file }] : []
  );
  const title = lines.find((line) => line.startsWith("TITLE:"));
  return events.length > 0 ? [{ name: title?.slice("TITLE:".length).trim() ?? "", clips }] : [];
}
