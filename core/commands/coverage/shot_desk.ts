import { z } from "zod";
import type { Shown } from "../../../notices/worded.ts";
import type { SlotList } from "../../film/coverage/brief.ts";
import { possibleSlots } from "../../film/coverage/read_slots.ts";
import { promptShot } from "../../film/coverage/shot_prompt.ts";
import { slotName } from "../../film/coverage/slot_names.ts";
import { findScene, findSetup, findShot } from "../../film/find.ts";
import { allProfiles } from "../../film/profiles/model_catalogue.ts";
import { projectProfile } from "../../film/profiles/project_profile.ts";
import { anglesAt } from "../../film/references/location_sets.ts";
import { setupPlace } from "../../film/references/places.ts";
import { productionScenes, sceneSetups, scenesInOrder, setupShots } from "../../film/script_order.ts";
import { finishedTakes, playedTake } from "../../film/takes/played_take.ts";
import { staleReasons } from "../../film/takes/stale.ts";
import { pendingJobs } from "../../film/takes/take_status.ts";
import type { Film } from "../../model/film.ts";
import type { RenditionId } from "../../model/ids.ts";
import type { AspectRatio } from "../../model/project_settings.ts";
import type { Setup } from "../../model/setup.ts";
import type { Shot } from "../../model/shot.ts";
import { idArgument } from "../arguments.ts";
import { type Context, defineCommand, READS } from "../command.ts";
import { getShot, type ShotDetail, type SlotView } from "./get_shot.ts";
import { videoModelOf } from "./video_model.ts";
import { type ProvenanceView, provenanceView } from "../references/set_view.ts";
import { playable } from "../review/playback_view.ts";
import { type LinedScene, linedScene } from "../script/lined_scene.ts";

/** A Shot as its screen gets it. */
export type DeskShot = Shown<DeskShotView>;

interface DeskShotView extends ShotDetail {
  /** Absent while it follows the Project's. */
  own_aspect_ratio?: AspectRatio;
  slot_limits: Record<SlotList, number>;
  /** By Keyframe. */
  provenance: Record<string, ProvenanceView>;
  /** By Take, for its reference videos. */
  posters: Record<string, RenditionId | undefined>;
  waiting_takes: number;
  /** What has moved since the Take that it plays was made. */
  stale: string[];
}

export interface ShotDesk {
  /** Absent with no script. */
  scene?: LinedScene;
  /** The id of the Setup shown; absent when the Scene has none. */
  setup?: string;
  /** Absent when the Setup has none. */
  shot?: DeskShotView;
  /** The Tiles of the Setup's Location. */
  angles: string[];
  /** The default first. */
  profiles: string[];
}

export interface SlotChoice extends SlotView {
  /** What to show for it, if anything: a picture, or a Rendition for its poster. */
  picture?: string;
}

const input = z.strictObject({
  shot: idArgument.optional(),
  setup: idArgument.optional(),
  scene: idArgument.optional(),
  allow_unlocked: z.boolean().optional(),
});

export const getShotDesk = defineCommand({
  name: "get_shot_desk",
  title: "Read a Shot for editing",
  description: "The Shot named, or the first of a Setup, a Scene or the film, with its Scene's coverage around it.",
  input,
  hints: READS,
  filmmakerOnly: true,
  async run(args, context): Promise<ShotDesk> {
    const { film, studio: { catalogue } } = context;
    const named = args.shot ? findShot(film, args.shot) : undefined;
    const typedSetup = named?.setup_id ?? args.setup;
    const namedSetup = typedSetup ? findSetup(film, typedSetup) : undefined;
    const typedScene = namedSetup?.scene_id ?? args.scene;
    const scene = typedScene ? findScene(film, typedScene) : productionScenes(film).at(0) ?? scenesInOrder(film).at(0);
    if (!scene) return { angles: [], profiles: [] };

    const setup = namedSetup ?? sceneSetups(film, scene.id).at(0);
    const shot = named ?? (setup && setupShots(film, setup.id).at(0));
    const profiles = [projectProfile(film, catalogue), ...allProfiles(catalogue, film.profiles.all())];
    return {
      scene: linedScene(context, scene),
      setup: setup?.id,
      angles: setup ? anglesOf(film, setup) : [],
      profiles: [...new Set(profiles.map(({ name }) => name))],
      shot: shot && await deskShot(context, shot, args),
    };
  },
});

export const listSlotChoices = defineCommand({
  name: "list_slot_choices",
  title: "List what a Slot list can hold",
  description: "The locked Tiles, Keyframes, Panels, voices or Takes that could be added to one of a Shot's lists.",
  input: z.strictObject({ shot: idArgument, list: z.enum(["pictures", "audios", "videos"]) }),
  hints: READS,
  filmmakerOnly: true,
  run({ shot: typed, list }, context): { choices: SlotChoice[] } {
    const { film } = context;
    const shot = findShot(film, typed);
    if (list === "videos") {
      const takes = film.shots.by("scene_id", shot.scene_id).flatMap((each) => finishedTakes(film, each));
      return { choices: takes.map(({ id, label }) => ({ name: label, id, picture: posterOf(context, id) })) };
    }
    const prompted = promptShot(film, shot, videoModelOf(context, shot));
    const slots = possibleSlots(prompted, list).map(({ source, media }): SlotChoice => ({
      name: slotName(film, prompted.subjects.scene, source),
      picture: media.kind === "image" ? media.id : undefined,
    }));
    const panels = list === "pictures" ? film.panels.by("shot_id", shot.id) : [];
    return { choices: [...panels.map(({ id }) => ({ name: id, picture: id })), ...slots] };
  },
});

async function deskShot(context: Context, shot: Shot, args: z.output<typeof input>): Promise<DeskShotView> {
  const { film } = context;
  const { allow_unlocked } = args;
  const detail = await getShot.run({ shot: shot.id, allow_unlocked }, context);
  const { pictures, audios, videos } = videoModelOf(context, shot).slots;
  const take = playedTake(film, shot);
  const stale = take ? staleReasons(film, take, { realHost: context.studio.hasRealHost }) : [];
  return {
    ...detail,
    stale: stale.map(({ message }) => message.text),
    own_aspect_ratio: shot.aspect_ratio,
    slot_limits: { pictures, audios, videos },
    provenance: Object.fromEntries(
      film.keyframes.by("shot_id", shot.id).map(({ id, provenance }) => [id, provenanceView(film, provenance)]),
    ),
    posters: Object.fromEntries(detail.slots.videos.map(({ id }) => [id, posterOf(context, id)])),
    waiting_takes: film.takes.by("shot_id", shot.id).filter(({ id }) => pendingJobs(film, id).length > 0).length,
  };
}

function posterOf({ film, project }: Context, takeId: string | undefined): RenditionId | undefined {
  const take = film.takes.get(takeId);
  return playable(project, take).poster;
}

function anglesOf(film: Film, setup: Setup): string[] {
  const place = setupPlace(film, setup);
  return place ? [...new Set(anglesAt(film, place).map(({ name }) => name))] : [];
}
