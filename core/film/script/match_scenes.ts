import { isOmission } from "../../../media/screenplay/directions.ts";
import type { Film } from "../../model/film.ts";
import type { Scene } from "../../model/scene.ts";
import { sceneLines, scenesInOrder } from "../script_order.ts";
import { alignAlike, alignEqual, type Alignment, gapsIn } from "./align.ts";
import type { DraftScene } from "./draft.ts";
import { linePassages } from "./match_lines.ts";
import type { Shelf } from "./shelf.ts";
import { shelvedScenes } from "./unshelve_scenes.ts";
import { likeness, vocabularyOf, wordingOf } from "./words.ts";

/** A Scene of either draft, reduced to what it is recognised by. */
interface Outline {
  readonly heading: string;
  readonly number?: string;
  readonly texts: readonly string[];
  readonly wordings: readonly string[];
  vocabulary?: Set<string>;
}

/** A paragraph found in more Scenes than this, such as "CUT TO:", says nothing about which Scene it is in. */
const COMMONPLACE = 20;

/**
 * For each Scene of a draft, the Scene of the film that it is a version of. Words count for more than numbers, because
 * editors renumber Scenes unless the script is locked.
 * A Scene on the shelf is known by its words alone.
 */
export function matchScenes(film: Film, draft: readonly DraftScene[], shelf: Shelf): (Scene | undefined)[] {
  const [present, shelved] = [scenesInOrder(film), shelvedScenes(film, shelf)];
  const scenes = [...present, ...shelved];
  if (scenes.length === 0) return draft.map(() => undefined);
  const outlineIn = (holder: Film) => (scene: Scene): Outline => {
    const texts = linePassages(sceneLines(holder, scene)).map((lines) => lines.map((line) => line.text).join(" "));
    return outline(scene.heading, scene.script_number ?? scene.number, texts);
  };
  const before = present.map(outlineIn(film));
  const after = draft.map((scene) => outline(scene.heading, scene.number, scene.passages.map(({ text }) => text)));

  const whole = ({ heading, wordings }: Outline): string => [heading, ...wordings].join("\n");
  const matches = alignEqual(before.map(whole), after.map(whole));
  const gaps = gapsIn(matches, before.length, after.length);
  const taken = new Set(matches.values());
  const accept = (pairs: Iterable<readonly [after: number, before: number]>): void => {
    for (const [next, old] of pairs) {
      if (matches.has(next) || taken.has(old)) continue;
      matches.set(next, old);
      taken.add(old);
    }
  };

  accept(bySharedParagraphs([...before, ...shelved.map(outlineIn(shelf.film))], after, matches));
  const renumbered = [...matches].some(([next, old]) =>
    before[old] && after[next].number && after[next].number !== before[old].number
  );
  const byNumber = new Map(before.map(({ number }, old) => [number, old]));
  accept(after.flatMap(({ number }, next) => {
    const old = byNumber.get(number);
    return old !== undefined && (!renumbered || draft[next].omitted) ? [[next, old] as const] : [];
  }));
  for (const gap of gaps) {
    const open = {
      before: gap.before.filter((old) => !taken.has(old)),
      after: gap.after.filter((next) => !matches.has(next)),
    };
    accept(alignAlike(open, (old, next) => rewriteScore(before[old], after[next], scenes[old].dropped)));
  }
  return draft.map((_, next) => matches.has(next) ? scenes[matches.get(next)!] : undefined);
}

function outline(heading: string, number: string | undefined, texts: readonly string[]): Outline {
  return { heading: wordingOf(heading), number, texts, wordings: texts.map(wordingOf) };
}

/** Pairs of Scenes, wherever they lie, that have much of their text in common: the closest first. */
function bySharedParagraphs(before: Outline[], after: Outline[], matches: Alignment): [number, number][] {
  const taken = new Set(matches.values());
  const holders = new Map<string, number[]>();
  before.forEach(({ wordings }, old) => {
    if (taken.has(old)) return;
    for (const wording of new Set(wordings)) holders.get(wording)?.push(old) ?? holders.set(wording, [old]);
  });
  const size = ({ wordings }: Outline): number => wordings.reduce((sum, wording) => sum + wording.length, 0);
  const sizes = before.map(size);

  const candidates = after.flatMap((scene, next) => {
    if (matches.has(next)) return [];
    const shared = new Map<number, number>();
    for (const wording of new Set(scene.wordings)) {
      const olds = holders.get(wording) ?? [];
      if (olds.length <= COMMONPLACE) {
        for (const old of olds) shared.set(old, (shared.get(old) ?? 0) + wording.length);
      }
    }
    const ownSize = size(scene);
    return [...shared].map(([old, length]) => {
      const score = 2 * length / (ownSize + sizes[old]) + (before[old].heading === scene.heading ? 0.25 : 0);
      return { next, old, score, distance: Math.abs(next - old) };
    });
  });
  return candidates.filter(({ score }) => score >= 0.5)
    .sort((a, b) => b.score - a.score || a.distance - b.distance)
    .map(({ next, old }) => [next, old]);
}

/** For Scenes in the same part of the script. A heading alone does not bring back one that an earlier draft dropped. */
function rewriteScore(before: Outline, after: Outline, dropped = false): number {
  const vocabulary = (scene: Outline): Set<string> => scene.vocabulary ??= vocabularyOf(scene.texts.join(" "));
  const alike = likeness(vocabulary(before), vocabulary(after));
  if (before.heading === after.heading && !dropped) return 1 + alike;
  if (isOmission(after.heading)) return 0.1; // OMITTED stands where some Scene was
  return alike >= 0.5 ? alike : 0;
}
