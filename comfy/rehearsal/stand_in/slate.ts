import { z } from "zod";
import { fillLayer, type Layer, textLayer } from "../../../media/image/canvas.ts";
import type { Box } from "../../../media/image/mod.ts";

const speechSchema = z.object({
  speaker: z.string().default(""),
  text: z.string(),
  start: z.number(),
  end: z.number(),
});

/** Words, and when they are said, in seconds from the start of the clip. */
export type Speech = z.infer<typeof speechSchema>;

export const SLATE_COLOUR = "#15171c";
export const REHEARSAL_COLOUR = "#f2b134";

/** A save node's `_meta.speeches`, or else the prompt's `<d>` lines, sharing the clip by their length. */
export function speechesOf(stated: unknown, prompt: string, seconds: number): Speech[] {
  const parsed = speechSchema.array().safeParse(stated);
  if (parsed.success) return parsed.data;
  const lines = [...prompt.matchAll(/<d>(?:\[[^\]]*\])?([^<]+)<\/d>/g)].map((match) => match[1].trim());
  const perLetter = seconds * 0.8 / lines.join("").length;
  let end = seconds * 0.1;
  return lines.map((text) => {
    const start = end;
    end += text.length * perLetter;
    return { speaker: "", text, start, end };
  });
}

/** A save node's `_meta.actions`, which are shown in brackets and not heard. */
export function actionsOf(stated: unknown): Speech[] {
  return speechSchema.array().catch([]).parse(stated).map((action) => ({ ...action, text: `[${action.text}]` }));
}

/** Whose picture a title names: `ada` for "Ada · face" and for the speaker "ADA (V.O.)", Scene `12` for "12A.2". */
export function ownerOf(title: string): string {
  return /^\d+/.exec(title)?.[0] ?? title.split(/[·(,:/]|['’]s\b/)[0].trim().toLowerCase();
}

/** The title on the left of a band, and the rehearsal mark on its right. */
export function slateLayers(title: string, band: Box): (Layer | Promise<Layer>)[] {
  const markWidth = Math.ceil(Math.min(band.width * 0.3, band.height * 4));
  const mark = { ...band, left: band.width - markWidth, width: markWidth };
  const margin = Math.floor(Math.min(band.height * 0.4, band.width * 0.05));
  const words = { ...band, left: margin, width: Math.max(1, mark.left - 2 * margin) };
  return [
    fillLayer(band, SLATE_COLOUR),
    fillLayer(mark, REHEARSAL_COLOUR),
    textLayer(title, words, { size: band.height * 0.52, bold: true, align: "left" }),
    textLayer("REHEARSAL", mark, { size: markWidth * 0.115, bold: true, colour: SLATE_COLOUR }),
  ];
}
