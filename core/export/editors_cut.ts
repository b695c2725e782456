/** Finds the film's Takes in a timeline that has come back from the editor. */
import { unescape } from "node:querystring";
import { fileStem } from "../../media/file_stem.ts";
import type { UsedClip } from "../../media/timeline/read/mod.ts";
import type { Film } from "../model/film.ts";
import type { Take } from "../model/take.ts";

export interface EditorsCut {
  /** Each once, in order of first appearance. */
  readonly takes: readonly Take[];
  /** The names of clips that are none of the film's. */
  readonly unknown: readonly string[];
}

/** What a package holds besides Takes. */
const MADE_FOR_THE_CUT = /^(?:gap|black|title)_/i;
/** What a package, an editor's proxy or a second copy of a file puts after the slate. */
const SUFFIX = /(?:_hold(?:_\d+)?|_proxy| \(\d+\)| copy(?: \d+)?)$/i;

/**
 * A clip is known by its file's name, which is the slate. Its own name counts only where the format gives no file, since
 * an editor may rename a clip, or relink it to other footage. Timecode is not enough: stock shares ours.
 */
export function editorsCut(film: Film, clips: readonly UsedClip[]): EditorsCut {
  const bySlate = Map.groupBy(film.takes.all(), ({ label }) => asReel(label));
  const [takes, unknown] = [new Set<Take>(), new Set<string>()];
  for (const clip of clips) {
    const name = clip.file ? unescape(clip.file.split(/[/\\]/).at(-1)!) : clip.name ?? "";
    const stem = name.replace(/\.[a-z]\w{1,3}$/i, "");
    const found = bySlate.get(asReel(stem)) ?? bySlate.get(asReel(stem.replace(SUFFIX, "")));
    if (found?.length === 1) takes.add(found[0]);
    else if (!MADE_FOR_THE_CUT.test(name)) unknown.add(name || "(no name)");
  }
  return { takes: [...takes], unknown: [...unknown] };
}

/** An EDL's reel has `_` for the slate's hyphen. */
function asReel(name: string): string {
  return fileStem(name).toUpperCase().replaceAll("-", "_");
}
