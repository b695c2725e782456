import { toSeconds } from "../../../media/frame_time.ts";
import type { Film } from "../../model/film.ts";
import type { Job, Release } from "../../model/job.ts";
import type { MovedSource, Take } from "../../model/take.ts";
import { readLockState } from "./lock_states.ts";
import { marksOf } from "./played_take.ts";
import { isSameState, movedSources } from "./stale.ts";
import { afterMerges } from "./stale_merges.ts";

/** What a Job of this Take is excused if it is released now. Nothing, if nothing is against it. */
export function releaseFor(film: Film, take: Take): Release | undefined {
  const moved = movedSources(film, take);
  const { ng } = marksOf(film, take);
  if (moved.length === 0 && !ng) return undefined;
  return { moved: Object.fromEntries(moved.map(({ input, now }) => [input, now])), ...(ng && { ng }) };
}

export function wasReleased(job: Job): boolean {
  return job.released !== undefined || job.released_with !== undefined;
}

export function isReleasedAsNg(job: Job): boolean {
  return job.released?.ng ?? job.released_with?.includes("NG") ?? false;
}

/** The sources of its Take that have moved since a Job was released, or at all if it never was. */
export function movedSinceRelease(film: Film, job: Job, take: Take): MovedSource[] {
  const moved = movedSources(film, take);
  if (moved.length === 0) return [];
  if (job.released_with) return notSaidIn(job.released_with, moved);
  const excused = afterMerges(film, job.released?.moved ?? {});
  return moved.filter(({ input, now }) => !(input in excused && isSameState(film, input, excused[input], now)));
}

/** Each sentence excuses one source. */
function notSaidIn(sentences: readonly string[], moved: readonly MovedSource[]): MovedSource[] {
  const unused = [...sentences];
  return moved.filter((source) => {
    const at = unused.findIndex((sentence) => saidInFormat1(source, sentence));
    if (at >= 0) unused.splice(at, 1);
    return at < 0;
  });
}

/** How format 1 began or ended its sentence for each kind of source. Names are left out, as they may have changed. */
const FORMAT_1_SENTENCES: Readonly<Record<string, RegExp>> = {
  line: /^Line "|^A Line was cut/,
  subject: /'s Look: .* → |(?:added to|removed from) the frame$/,
  wardrobe: /'s Wardrobe: /,
  description: /'s identity changed$|^The description of /,
  unseen: /'s identity changed$/,
  voice: /'s voice changed$/,
  location: /^Location: /,
  keyframe: /^The (?:start|end) Keyframe /,
  style: /^The film's style /,
  lighting: /^The Lighting /,
  ambience: /^The Ambience /,
  order: /^The order of the Lines /,
  framing: /^The Setup's framing /,
  angle: /^The location angle /,
  atlases: /^The Setup's Atlases /,
  action: /^The action text /,
  summary: /^The summary /,
  override: /^The Prompt override /,
  slots: /^The explicit Slot lists /,
  performance: /^The Performance slice /,
};

function saidInFormat1({ input, now }: MovedSource, sentence: string): boolean {
  const [kind] = input.split(":");
  const endsWith = (...endings: string[]): boolean => endings.some((ending) => sentence.endsWith(ending));
  if (kind === "length") return endsWith(`→ ${toSeconds(Number(now))} s`);
  if (kind === "aspect_ratio" || kind === "language") return endsWith(`→ ${now}`);
  if (kind !== "lock") return FORMAT_1_SENTENCES[kind]?.test(sentence) ?? false;
  const { number } = readLockState(now);
  return endsWith(
    `→ ${number || "unlocked"}`,
    `→ Lock ${number}`,
    `Lock ${number} was made again`,
    "replaced its Lock",
  );
}
