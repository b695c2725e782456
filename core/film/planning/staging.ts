/** Reads a Scene as a director would before choosing any Shot: for each moment, where it is and who has to be seen. */
import type { FrameRange, Frames } from "../../../media/frame_time.ts";
import { isCapitals } from "../../../media/screenplay/paragraph.ts";
import { type CharacterId, isId, type PropId } from "../../model/ids.ts";
import type { Scene } from "../../model/scene.ts";
import type { CameraMovement } from "../../model/setup.ts";
import type { Naming } from "../entities/namings.ts";
import { type Aim, aimOf } from "./aim.ts";
import {
  deedFrames,
  type Detail,
  detailIn,
  isAfterthought,
  isNote,
  type Motion,
  motionIn,
  showsNothing,
} from "./reading/action_words.ts";
import { cameraInAction, cameraInSlug, type CameraWords, movementIn } from "./reading/camera_words.ts";
import { awayDuring } from "./reading/entrances.ts";
import { bringsSomeoneIn, describesSomeone, namedAtLast } from "./reading/introductions.ts";
import type { Passage } from "./reading/passages.ts";
import { sequenceIn } from "./reading/place_words.ts";
import { type Figure, isShown } from "./reading/presence.ts";
import { type Involved, type Opening, type Referents, referents } from "./reading/pronouns.ts";
import { type ReadPassage, type SceneReading, type ScriptReading } from "./reading/script_reading.ts";
import { isRelayed, isUnseen, isVocal } from "./reading/voices.ts";
import { type Stage, type Whereabouts, whereabouts } from "./whereabouts.ts";

export interface Moment extends FrameRange, Pick<Passage, "beat" | "text" | "from" | "to"> {
  readonly stage: Stage;
  /** The script itself cuts here. */
  readonly cutsIn: boolean;
  /** The same object for all the moments that one camera slug governs. */
  readonly aim?: Aim;
  readonly movement?: CameraMovement;
  /** Who has to be in frame, the one who speaks or acts first. */
  readonly people: readonly CharacterId[];
  readonly props: readonly PropId[];
  /** `scenery` is action with no Character in it. `nothing` is a voice or a pause, which can play over any picture. */
  readonly shows: "speech" | "action" | "scenery" | "nothing";
  readonly motion: Motion;
  readonly detail?: Detail;
  /** The time that it takes to show, which may be more than its Line is given. */
  readonly needs: Frames;
  /** Those who have been seen on its stage and have not left, the latest first. */
  readonly around: readonly CharacterId[];
  /** It shows that someone who was there a moment ago is not to be seen. */
  readonly misses: boolean;
  /** Those who have yet to come in, or have gone. */
  readonly away: readonly CharacterId[];
}

export interface Staging {
  readonly scene: Scene;
  readonly own: Stage;
  readonly moments: readonly Moment[];
  /** Cast by hand and never named, so there for the wide Shots. */
  readonly bystanders: readonly CharacterId[];
  /** Named or heard in a way that leaves it open whether they are there, and left out. */
  readonly unsure: readonly CharacterId[];
}

/** A script may follow one person through this many Scenes without naming them again. */
const SCENES_BACK = 3;
/** In passages, before the script says whom it has been describing. */
const LONGEST_DESCRIPTION = 4;

export function stageScene(script: ScriptReading, scene: Scene): Staging {
  const reading = script.read(scene);
  const places = whereabouts(script, reading);
  const away = awayDuring(script.film, reading.lines);
  const shown = new Map<CharacterId, Stage>();
  const hidden = new Set<CharacterId>();
  const moments: Moment[] = [];
  const recent = referents(script, openingOf(script, reading), (id) => places.homes.get(id) !== null);

  for (const [at, passage] of reading.passages.entries()) {
    const { beat, text, start, end, from, to, props } = passage;
    const { line } = beat;
    const last = moments.at(-1);
    const visit = places.visits[at];
    const words = cameraWordsOf(passage, at === 0 ? scene : undefined);
    const asked = words && aimOf(words, reading, recent, shownIn(passage));
    const own = involvedIn(passage, reading, places, recent, shown);
    // The rest of a sentence, or a remark on it, is about the same people.
    const goesOn = last !== undefined && !asked && !visit.opens && own.acting.length === 0 && followsOn(passage);
    const involved = goesOn ? { acting: last.people, seen: own.seen } : own;
    const movement = movementOf(passage);
    const aim = asked ?? (last && !visit.opens && holdsOver(last, passage, involved, movement) ? last.aim : undefined);

    const wanted = framedUnder(aim, involved);
    const homeOf = (id: CharacterId): Stage | null =>
      visit.stage ?? (places.homes.has(id) ? places.homes.get(id)! : places.own);
    const staysPut = last && !visit.opens && (wanted.length === 0 || line.dual);
    const stage = staysPut ? last.stage : wanted.map(homeOf).find(Boolean) ?? visit.stage ?? places.own;
    const people = wanted.filter((id) => homeOf(id) === stage);
    const missed = passage.action.flatMap(({ figures }) => figures.flatMap(({ id, missing }) => missing ? id : []));
    for (const id of missed) hidden.add(id);
    for (const id of people) {
      shown.set(id, stage);
      hidden.delete(id);
    }

    const told = line.kind === "action" && !line.title_card && !isMereMark(text) && !isNote(line.text) ? text : "";
    const gone = away.get(line.id)!;
    moments.push({
      beat,
      text,
      start,
      end,
      from,
      to,
      stage,
      cutsIn: asked !== undefined || visit.opens || beat.joint === "camera_slug" && !from,
      aim,
      movement,
      people,
      props,
      shows: people.length > 0
        ? line.kind === "action" ? "action" : "speech"
        : told || line.title_card
        ? "scenery"
        : "nothing",
      motion: motionIn(told),
      detail: told ? detailIn(told) : undefined,
      needs: Math.max(end - start, line.frames === undefined ? deedFrames(told) : 0),
      around: recent.latest().filter((id) => shown.get(id) === stage && !gone.includes(id) && !hidden.has(id)),
      misses: missed.some((id) => shown.has(id)),
      away: gone,
    });
  }

  reading.passages.forEach((passage, at) => {
    const id = namedAtLast(passage);
    if (id && moments.findIndex(({ people }) => people.includes(id)) === at) showEarlier(moments, at, id);
  });

  const figures = reading.passages.flatMap(({ action }) => action.flatMap((sentence) => sentence.figures));
  const doubted = [
    ...figures.flatMap(({ id, presence }) => presence === "unsure" || presence === "near" ? id : []),
    ...places.homes.keys(),
  ];
  const named = new Set([...figures.map(({ id }) => id), ...reading.lines.flatMap((line) => line.character_ids)]);
  return {
    scene,
    own: places.own,
    moments,
    bystanders: scene.cast.map((member) => member.character_id).filter((id) => !named.has(id) && !shown.has(id)),
    unsure: [...new Set(doubted)].filter((id) => !shown.has(id)),
  };
}

/** "A huge Scotsman glares. This is McCULLEN": the moments that described him were his. */
function showEarlier(moments: Moment[], named: number, id: CharacterId): void {
  for (let at = named - 1; at >= Math.max(0, named - LONGEST_DESCRIPTION); at--) {
    const { shows, stage, text, cutsIn } = moments[at];
    if (shows !== "scenery" || stage !== moments[named].stage) return;
    if (describesSomeone(text)) moments[at] = { ...moments[at], people: [id], shows: "action" };
    if (cutsIn || bringsSomeoneIn(text)) return;
  }
}

/** A Scene that opens on "she" means someone whom the Scene before ended on, best of all one who is in this too. */
function openingOf(script: ScriptReading, { scene, company, find }: SceneReading): Opening {
  // The last part of "EXT. SHOP - GEORGE - DAY" says outright whom the camera is on.
  const isAimedAt = ({ start, end }: Naming<CharacterId>): boolean =>
    /(?:-|\bON|\bAND) $/.test(scene.heading.slice(0, start)) && /^(?:$| -| AND\b)/.test(scene.heading.slice(end));
  const aimedAt = find(scene.heading).filter(isAimedAt).map(({ id }) => id);
  if (aimedAt.length > 0) return { singly: aimedAt, together: aimedAt };
  const earlier = script.before(scene).slice(0, SCENES_BACK).map((other) => script.read(other).lastSeen)
    .find((people) => people.length > 0) ?? [];
  const stayed = earlier.filter((id) => company.includes(id));
  const isPair = earlier.length === 2 && stayed.length === company.length;
  return {
    singly: [...stayed, ...stayed.length > 0 ? [] : earlier.slice(0, 2), ...company],
    together: stayed.length > 1 ? stayed : isPair ? earlier : company.slice(0, 2),
  };
}

function cameraWordsOf({ directions, action }: ReadPassage, opened?: Scene): CameraWords | undefined {
  const slug = directions.findLast(({ kind }) => kind === "shot");
  const inHeading = opened && cameraInAction(opened.heading);
  return (action[0] && cameraInAction(action[0].text)) ?? (slug && cameraInSlug(slug.text)) ??
    (inHeading && { ...inHeading, target: "" });
}

function shownIn({ action }: ReadPassage): CharacterId[] {
  return action.flatMap(({ figures }) => figures.filter(isShown).map(({ id }) => id));
}

function movementOf({ directions, action }: ReadPassage): CameraMovement | undefined {
  return [
    ...directions.map(({ kind, text }) => kind === "shot" ? movementIn(text, "slug") : undefined),
    ...action.map(({ text }) => movementIn(text, "action")),
  ].find(Boolean);
}

function followsOn({ beat: { line }, from, text, isStray }: ReadPassage): boolean {
  return isStray || line.kind === "action" && (from !== undefined || line.continues === true) && isAfterthought(text);
}

function isMereMark(text: string): boolean {
  return showsNothing(text) || (isCapitals(text) && sequenceIn(text) !== undefined);
}

function involvedIn(
  { beat: { line }, action }: ReadPassage,
  { company, relayed, lines }: SceneReading,
  { homes }: Whereabouts,
  recent: Referents,
  shown: ReadonlyMap<CharacterId, Stage>,
): Involved {
  const linked = line.mention_ids?.filter((id) => isId("character", id)) ?? [];
  if (line.kind === "dialogue") {
    const speakers = isUnseen(line)
      ? []
      : line.character_ids.filter((id) => homes.has(id) ? homes.get(id) : !relayed.has(id) && !isRelayed(line));
    recent.note(speakers);
    return { acting: speakers, seen: linked };
  }
  const isVoice = (id: CharacterId): boolean =>
    !company.includes(id) && lines.some(({ character_ids }) => character_ids.includes(id));
  const isThere = ({ id, presence }: Figure<CharacterId>): boolean =>
    presence === "acts" || (presence === "seen" && !isVoice(id)) ||
    (presence === "near" && (shown.has(id) || company.includes(id)));
  const staysUnseen = (id: CharacterId): boolean => {
    const next = lines.slice(lines.indexOf(line)).find(({ character_ids }) => character_ids.includes(id));
    return next !== undefined && isUnseen(next) && next.unseen !== "voice_over" && !shown.has(id);
  };
  const sentences = action.flatMap(({ text, figures }) => {
    const there = figures.filter((each) => isThere(each) && !(isVocal(text.slice(each.end)) && staysUnseen(each.id)));
    if (isNote(line.text) || (there.length === 0 && showsNothing(text))) return [];
    return recent.follow(text, there, figures.filter((figure) => !there.includes(figure)));
  });
  return {
    acting: sentences.flatMap(({ acting }) => acting),
    seen: [...sentences.flatMap(({ seen }) => seen), ...linked],
  };
}

/** Camera words govern the paragraph that they open, until it turns to someone else or the camera draws back. */
function holdsOver(
  last: Moment,
  { beat, from }: ReadPassage,
  { acting }: Involved,
  movement?: CameraMovement,
): boolean {
  if (!last.aim || beat.line.kind !== "action" || (beat.slug && !from)) return false;
  if (isCapitals(last.text) && last.cutsIn) return true;
  if (movement === "pull_out" || (!from && !(beat.line.continues && last.beat.line.kind === "action"))) return false;
  const isOpen = last.aim.people.length === 0 && last.aim.size !== "insert";
  return isOpen ? !acting.some((id) => last.aim!.viewers.includes(id)) : acting.every((id) => last.people.includes(id));
}

function framedUnder(aim: Aim | undefined, { acting, seen }: Involved): CharacterId[] {
  const isTight = aim?.size === "close" || aim?.size === "insert" || aim?.size === "medium_close";
  const others = !isTight ? aim?.people.length ? acting : [...acting, ...seen] : aim.people.length > 0 ? [] : acting;
  return [...new Set([...aim?.people ?? [], ...others])].filter((id) => !aim?.viewers.includes(id));
}
