import { defineNotices } from "../../../notices/notice.ts";

export const voiceNotices = defineNotices({
  line_without_take: () => ({
    agent: "line goes with take. For part of a file, give start and end.",
    window: "A Line can be taken only from a Take. For part of a file, give its start and end.",
  }),
  range_without_file: () => ({
    agent: "start and end go with path. Move a Take's Line marks with update_take.",
    window: "A Take's speech is cut at its Line marks. Move those in Dailies.",
  }),
  voice_range_backwards: ({ start, end }: { start: number; end?: number }) => ({
    agent: `end (${end}) must come after start (${start}).`,
    window: `The end (${end} s) must come after the start (${start} s).`,
  }),
  speech_needed: ({ take, lines }: { take: string; lines: readonly string[] }) => ({
    agent: `Give as line a speech by one Character in Take ${take}` +
      (lines.length > 0 ? `: ${lines.join(", ")}.` : ", and it has none. Choose another Take."),
    window: lines.length > 0
      ? `Choose a speech by one Character in Take ${take}.`
      : `Nobody speaks alone in Take ${take}. Choose another Take.`,
  }),
  speaker_needed: () => ({
    agent: "Give owner: the Character whose voice this is.",
    window: "Choose the Character whose voice this is.",
  }),
  other_speaker: ({ speaker, owner }: { speaker: string; owner?: string }) => ({
    agent: `That Line is spoken by ${speaker}. Choose a Line of ${owner}, or leave owner out.`,
    window: `That Line is spoken by ${speaker}. Choose one of this Character's own.`,
  }),
  voice_long: ({ most }: { most: number }) => ({
    agent: `Only the first ${most} s, at most, reach the model. Choose the part with start and end.`,
    window: `Only the first ${most} s, at most, reach the model. To choose the part, use “From a file”.`,
  }),
  voice_short: ({ least }: { least: number }) => ({ both: `Under ${least} s gives the model little of the voice.` }),
});
