import { FPS, type Frames } from "../../../media/frame_time.ts";
import type { Notice } from "../../../notices/notice.ts";
import type { CharacterId } from "../../model/ids.ts";
import type { PromptedShot } from "../coverage/shot_prompt.ts";
import { untagged } from "../coverage/slot_tags.ts";
import { assignments } from "../cut/assignments.ts";
import { deedFrames } from "../planning/reading/action_words.ts";
import { sentencesOf } from "./apparatus.ts";
import { promptNotices } from "./prompt_notices.ts";
import { peopleIn, unnamed } from "./script_action.ts";
import { seenAction } from "./shot_action.ts";
import { contradictsSize } from "./shot_size.ts";

/** Words of a prompt that tell what happens, and the field of the Shot in which to tell it otherwise. */
export interface Passage {
  readonly field: "seen" | "action" | "summary";
  readonly text: string;
}

const NEGATES =
  /\b(?:no(?! (?:sooner|more than|less than))|not(?! (?:only|before))|never|nothing|nobody|nowhere|neither|cannot|\w+n['’]t)\b(?!-)/i;
const THINKS = new RegExp(
  "\\b(?:thinks|thinking (?:of|about|that)|remember(?:s|ing)|recalls|reali[sz](?:es|ing)|wonder(?:s|ing)|knows|knowing (?:that|he|she|it|what)|" +
    "hop(?:es|ing)|wish(?:es|ing)|decides|understands|believes|imagin(?:es|ing)|suspects|regrets|longs (?:to|for)|wants|" +
    "(?:un)?aware (?:of|that)|feels (?:that|like|guilty|sorry|ashamed|betrayed)|dreams of|in (?:his|her|their) (?:mind|head))\\b",
  "i",
);
const QUOTED = /"[^"]*"|“[^”]*”/g;
const CLAUSE_BREAK = /(?=[,;] | -- | — | (?:but|though|because) )/;
const VERB_OPENS =
  /(?:^|[,;.!?] |\b(?:and|then|as) )(?:(?:[Hh]e|[Ss]he|\p{Lu}\p{Ll}+) )?(?!(?:his|this|as|its|towards|across|eyes|hands|arms)\b)\p{Ll}{2,}[^s\s]s\b/gu;

/** About the least in which a model can show one thing done. */
const DEED: Frames = FPS;
/** A few deeds can overlap, and a model plays a little faster than life. */
const LEEWAY = 1.25;
const FEW_DEEDS: Frames = 3 * DEED;

/** Where a composed prompt asks for what a video model cannot do. An override is its writer's own affair. */
export function promptFaults(prompted: PromptedShot): Notice[] {
  const { shot, brief, subjects } = prompted;
  if (shot.override) return [];
  const script = brief.beats.flatMap((beat) => beat.kind === "action" && !beat.offScreen ? [beat.text] : []).join(" ");
  const passages: Passage[] = [
    { field: "seen", text: shot.seen ?? (subjects.setup.format ? script : "") },
    { field: "action", text: shot.action },
    { field: "summary", text: shot.summary },
  ];
  const mending = (words: RegExp) => passages.flatMap((passage) => withoutClauses(prompted, passage, words) ?? []);
  return [
    ...overfull(prompted, `${passages[0].text} ${shot.action}`),
    ...mending(NEGATES).map(promptNotices.prompt_negates),
    ...mending(THINKS).map(promptNotices.prompt_tells_thoughts),
    ...passages.flatMap((passage) => ghosts(prompted, passage)),
    ...unseenActors(prompted),
    ...twoSizes(prompted),
  ];
}

function overfull({ shot, timing: { frames }, model, subjects, slice }: PromptedShot, text: string): Notice[] {
  const needed = Math.max(deedFrames(text), (text.match(VERB_OPENS)?.length ?? 0) * DEED);
  if (needed <= FEW_DEEDS || needed <= frames * LEEWAY) return [];
  const way = needed <= model.maxFrames && !slice
    ? "lengthen"
    : subjects.lines.length > 1 && !shot.seen
    ? "split"
    : "reword";
  return [promptNotices.prompt_overfull({ shot, frames, needed, way })];
}

/** The first clause that has such words, and the passage without any that do. */
function withoutClauses(
  { shot }: PromptedShot,
  { field, text }: Passage,
  words: RegExp,
): Parameters<typeof promptNotices.prompt_negates>[0] | undefined {
  const has = (some: string): boolean => words.test(some.replace(QUOTED, ""));
  if (!has(text)) return undefined;
  const sentences = sentencesOf(text).map((sentence) => sentence.split(CLAUSE_BREAK));
  const kept = sentences.flatMap((clauses) => {
    // The other clauses hang from the first.
    if (has(clauses[0])) return [];
    const rest = clauses.filter((clause) => !has(clause)).join("");
    return has(clauses.at(-1)!) ? [`${rest}.`] : [rest];
  });
  const quote = (sentences.flat().find(has) ?? text).replace(/^[\s,;—-]+|[.!?]+$/g, "");
  return { shot, quote, mended: { field, text: kept.join(" ") || (field === "seen" ? "A still moment." : "") } };
}

/** The script's own action has lost such names already. A slot tag that names someone absent is refused. */
function ghosts({ film, shot, subjects }: PromptedShot, { field, text }: Passage): Notice[] {
  if (text === "" || text !== shot[field]) return [];
  const inFrame = subjects.players.map(({ character }) => character.id);
  const people = peopleIn(film, text).filter(({ id, start }) => !inFrame.includes(id) && !text.endsWith("@{", start));
  if (people.length === 0) return [];
  const names = [...new Set(people.map(({ start, end }) => untagged(text.slice(start, end))))];
  return [promptNotices.prompt_names_absent({ shot, names, mended: { field, text: unnamed(text, people, inFrame) } })];
}

/** It matters only where the Cut plays the action from this Shot, and so never shows them doing it. */
function unseenActors({ film, shot, subjects: { setup, lines, players } }: PromptedShot): Notice[] {
  if (!setup.format || shot.seen) return [];
  const inFrame = players.map(({ character }) => character.id);
  const missed = lines.filter((line) => line.kind === "action" && !line.title_card)
    .map((line) => ({ line, ids: seenAction(film, line, inFrame).missed })).filter(({ ids }) => ids.length > 0);
  if (missed.length === 0) return [];
  const played = assignments(film, film.scenes.require(shot.scene_id)).filter((each) => each.shot?.id === shot.id);
  const ids = new Set<CharacterId>(
    missed.flatMap(({ line, ids }) => played.some((each) => each.line === line) ? ids : []),
  );
  if (ids.size === 0) return [];
  const names = [...ids].map((id) => film.characters.require(id).name);
  return [promptNotices.prompt_leaves_out({ shot, setup, names, ids: [...ids] })];
}

function twoSizes({ subjects: { setup } }: PromptedShot): Notice[] {
  return contradictsSize(setup) ? [promptNotices.prompt_two_sizes({ setup })] : [];
}
