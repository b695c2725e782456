import type { SlotList } from "../../core/film/coverage/brief.ts";
import type { NumberedTag } from "../../core/film/coverage/video_model.ts";

const WORDS: Record<SlotList, string> = { pictures: "Picture", audios: "Audio", videos: "Video" };

/** The tag of a slot. The model counts from 1. */
export function slotTag(list: SlotList, index: number): string {
  return `<${WORDS[list]} ${index + 1}>`;
}

/** Every `<Picture n>`, `<Audio n>` and `<Video n>` in `text`, however it is spaced or capitalised. */
export function numberedTags(text: string): NumberedTag[] {
  return [...text.matchAll(/<\s*(picture|audio|video)\s*(\d+)\s*>/gi)].map((match) => ({
    text: match[0],
    offset: match.index,
    list: `${match[1].toLowerCase()}s` as SlotList,
    index: Number(match[2]) - 1,
  }));
}
