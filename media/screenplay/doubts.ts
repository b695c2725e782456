/** Signs that a file was not read as its writer meant it, each with the likeliest cause. */
import type { Notice } from "../../notices/notice.ts";
import { isCapitals } from "./paragraph.ts";
import type { Screenplay, ScreenplayScene, Speech } from "./screenplay.ts";
import { screenplayNotices } from "./screenplay_notices.ts";

/** In paragraphs and speeches: about three pages, and about fifteen. */
const LONG = 40;
const HUGE_SCENE = 200;
const CROWD = 8;

/** Without a heading, a text is a script only if people talk in it. Any letter has a line in capitals over another. */
export function isStory({ scenes }: Screenplay): boolean {
  if (scenes.some(({ heading }) => heading !== "")) return true;
  const speeches = speechesOf(scenes);
  const speakers = new Set(speeches.map(({ cue }) => cue)).size;
  const length = scenes[0]?.elements.length ?? 0;
  return speeches.length > 0 &&
    (speeches.length >= 2 * speakers || speeches.length > length / 8);
}

export function doubtsAbout({ scenes }: Screenplay): Notice[] {
  const speeches = speechesOf(scenes);
  const action = scenes.flatMap(({ elements }) => elements.flatMap((one) => one.kind === "action" ? [one.text] : []));
  const doubts = [
    speeches.length === 0 ? aboutSilence(action) : aboutStrayCues(speeches, action),
    aboutHugeScene(scenes, action) ?? aboutStrayHeadings(scenes, action),
    aboutCrowd(speeches),
  ];
  return doubts.filter((doubt) => doubt !== undefined);
}

function speechesOf(scenes: readonly ScreenplayScene[]): Speech[] {
  return scenes.flatMap(({ elements }) => elements.filter((element) => element.kind === "speech"));
}

function aboutSilence(action: readonly string[]): Notice | undefined {
  const cue = action.find((text) =>
    text.length <= 30 && isCapitals(text) && !/[.!?:]$/.test(text) && text !== "THE END"
  );
  if (cue !== undefined) return screenplayNotices.script_stranded_cue({ cue });
  const like = action.find((text) =>
    /^\p{L}[\p{L} ]{1,20}(?:[:：]| [-–—] )|["“«「].{9,200}[.!?。！？]["”»」]/u.test(text)
  );
  return action.length >= LONG || action.join("").length > LONG * 150
    ? screenplayNotices.script_has_no_speeches({ count: action.length, like })
    : undefined;
}

/** Some speeches were found, and the same names also open paragraphs as only a cue would. */
function aboutStrayCues(speeches: readonly Speech[], action: readonly string[]): Notice | undefined {
  const names = new Set(speeches.map(({ cue }) => cue));
  const stray = action.filter((text, at) => {
    const name = text.slice(0, 60).split(/ ?[:：]| \((?:V\.O|O\.S|CONT)|(?<=^\p{Lu}{2,}) (?=\p{Lu}\p{Ll})/u)[0];
    // A name alone may start a sentence that the next paragraph ends.
    return names.has(name.toUpperCase()) && (name !== text || /^[\p{Lu}\p{Lo}(]/u.test(action[at + 1] ?? ""));
  });
  if (stray.length < Math.max(3, speeches.length / 10)) return undefined;
  return screenplayNotices.script_cues_as_action({ count: stray.length, first: stray[0] });
}

function aboutStrayHeadings(scenes: readonly ScreenplayScene[], action: readonly string[]): Notice | undefined {
  // The items of a montage open with a dash, and are meant as action.
  const stray = action.filter((text) => /^(?![-–—•]).{0,120}\b(?:INT|EXT)[./]/i.test(text));
  if (stray.length < Math.max(2, scenes.length / 20)) return undefined;
  return screenplayNotices.script_headings_as_action({ count: stray.length, first: stray[0] });
}

function aboutHugeScene(scenes: readonly ScreenplayScene[], action: readonly string[]): Notice | undefined {
  const sizes = scenes.map(({ elements }) => elements.length);
  const [total, largest] = [sizes.reduce((sum, size) => sum + size, 0), sizes.reduce((a, b) => Math.max(a, b), 0)];
  const { heading } = scenes[sizes.indexOf(largest)];
  const like = action.find((text) => text.length <= 80 && /\b(?:INT|EXT)\b|[-–—,.] ?(?:DAY|NIGHT)\b/i.test(text));
  const isHuge = largest > total * 0.6 && largest >= (heading === "" ? LONG / 3 : like ? LONG : HUGE_SCENE);
  return isHuge ? screenplayNotices.script_one_huge_scene({ heading, count: largest, like }) : undefined;
}

/** A feature has many parts of one speech, but they are a small share of its speeches. */
function aboutCrowd(speeches: readonly Speech[]): Notice | undefined {
  const once = [...Map.groupBy(speeches, ({ cue }) => cue)].filter(([, own]) => own.length === 1).map(([cue]) => cue);
  if (once.length < CROWD || once.length < speeches.length * 0.3) return undefined;
  return screenplayNotices.script_crowd({
    count: once.length,
    names: once.toSorted((a, b) => b.length - a.length).slice(0, 3),
  });
}
