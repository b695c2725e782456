import { z } from "zod";
import type { ReadTimeline, UsedClip } from "./used_clip.ts";

const reference = z.object({ target_url: z.string().nullish(), name: z.string().nullish() }).nullish();

/** The few fields that say what is shown, of any OpenTimelineIO object. */
const item = z.object({
  OTIO_SCHEMA: z.string(),
  name: z.string().nullish(),
  kind: z.string().optional(),
  enabled: z.boolean().optional(),
  media_reference: reference,
  media_references: z.record(z.string(), reference).optional(),
  active_media_reference_key: z.string().optional(),
  get tracks() {
    return item.optional();
  },
  get children() {
    return z.array(item).optional();
  },
});

type Item = z.output<typeof item>;

export function readOtio(text: string): ReadTimeline[] {
  return timelinesIn(item.parse(JSON.parse(text)));
}

function timelinesIn({ name, tracks, children = [] }: Item): ReadTimeline[] {
  return tracks ? [{ name: name ?? "", clips: shownIn(tracks) }] : children.flatMap(timelinesIn);
}

function shownIn(each: Item): UsedClip[] {
  if (each.enabled === false || each.kind === "Audio") return [];
  if (!each.OTIO_SCHEMA.startsWith("Clip.")) return each.children?.flatMap(shownIn) ?? [];
  const media = each.media_references?.[each.active_media_reference_key ?? "DEFAULT_MEDIA"] ?? each.media_reference;
  return [{ name: each.name ?? undefined, file: media?.target_url || media?.name || undefined }];
}
