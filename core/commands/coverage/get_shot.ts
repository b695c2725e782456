import { z } from "zod";
import { toSeconds } from "../../../media/frame_time.ts";
import { detailed, type DetailedNotice } from "../../../notices/notice.ts";
import { shotAspectRatio } from "../../film/coverage/aspect_ratio.ts";
import type { SlotList } from "../../film/coverage/brief.ts";
import { refusalsOf } from "../../film/coverage/refusals.ts";
import { isBehind } from "../../film/coverage/prompt_override.ts";
import { type PromptedShot, promptShot } from "../../film/coverage/shot_prompt.ts";
import { SLOT_LISTS } from "../../film/coverage/slot_lists.ts";
import { slotName } from "../../film/coverage/slot_names.ts";
import { warningsOf } from "../../film/coverage/warnings.ts";
import { findShot } from "../../film/find.ts";
import { activeKeyframe, anchorKeyframes } from "../../film/references/active_keyframe.ts";
import { boardPanels } from "../../film/references/board.ts";
import { pendingJobs } from "../../film/takes/take_status.ts";
import { type Anchor, ANCHORS } from "../../model/keyframe.ts";
import { cursorArgument, idArgument } from "../arguments.ts";
import { defineCommand, READS } from "../command.ts";
import { page } from "../paging.ts";
import { needsShots } from "../prerequisites.ts";
import { type ShotView, shotView } from "./coverage_view.ts";
import { videoModelOf } from "./video_model.ts";

export interface ShotDetail extends ShotView {
  scene: string;
  setup: string;
  /** The one that would render it, by its name in messages. */
  model: string;
  /** With the tail handle. */
  render_seconds: number;
  aspect_ratio: string;
  seen?: string;
  action?: string;
  /** Exactly what the model is sent. */
  prompt: string;
  override?: { text: string; behind: boolean };
  slots: Record<SlotList, SlotView[]> & { explicit?: SlotList[] };
  /** The picture follows the Scene's Performance, and the Take carries it. */
  performance?: true;
  keyframes: KeyframeView[];
  pending_keyframe_jobs?: { id: string; anchor: Anchor; state: string }[];
  panels?: string[];
  refusals: DetailedNotice[];
  warnings: DetailedNotice[];
  /** A prompt too long for one result carries on in the next. */
  next_cursor?: string;
}

export interface SlotView {
  /** What an explicit list or a slot tag calls it. */
  name: string;
  /** The Reference version, Atlas, Keyframe, Panel or Take. */
  id?: string;
}

export interface KeyframeView {
  id: string;
  anchor: Anchor;
  /** The one that its anchor uses. */
  active: boolean;
}

const MIN_PROMPT_BUDGET = 6000;

export const getShot = defineCommand({
  name: "get_shot",
  title: "Get a Shot",
  description: "What a Take of this Shot would be made from: the exact prompt, Slot lists (references, in order) and " +
    "Keyframes; and every refusal and warning, each with the call that fixes it.",
  input: z.strictObject({
    shot: idArgument,
    profile: idArgument.optional(),
    allow_unlocked: z.boolean().optional(),
    cursor: cursorArgument,
  }),
  hints: READS,
  unavailable: needsShots,
  run({ shot: typed, profile, allow_unlocked: allowUnlocked, cursor }, context): ShotDetail {
    const { film } = context;
    const shot = findShot(film, typed);
    const model = videoModelOf(context, shot, profile);
    const prompted = promptShot(film, shot, model, { allowUnlocked });
    const jobs = pendingJobs(film, shot.id).flatMap(({ id, work, state }) =>
      work.kind === "keyframe" ? [{ id, anchor: work.anchor, state }] : []
    );
    const panels = boardPanels(film, shot.id).map(({ id }) => id);
    const detail: ShotDetail = {
      ...shotView(film, shot, model),
      scene: prompted.subjects.scene.number,
      setup: prompted.subjects.setup.label,
      model: model.name,
      render_seconds: toSeconds(prompted.brief.renderFrames),
      aspect_ratio: shotAspectRatio(film, shot),
      ...(shot.seen && { seen: shot.seen }),
      ...(shot.action && { action: shot.action }),
      prompt: "",
      ...(shot.override && { override: { text: shot.override.text, behind: isBehind(prompted) } }),
      slots: slotsView(prompted),
      ...(prompted.slice && { performance: true }),
      keyframes: ANCHORS.flatMap((anchor) => {
        const active = activeKeyframe(film, shot, anchor);
        return anchorKeyframes(film, shot, anchor).map(({ id }) => ({ id, anchor, active: id === active?.id }));
      }),
      ...(jobs.length > 0 && { pending_keyframe_jobs: jobs }),
      ...(panels.length > 0 && { panels }),
      refusals: refusalsOf(prompted, { allowUnlocked, realHost: context.studio.hasRealHost }).map(detailed),
      warnings: warningsOf(prompted).map(detailed),
    };
    const budget = Math.max(MIN_PROMPT_BUDGET, context.budget - JSON.stringify(detail).length);
    const pieces = prompted.prompt.match(/[^]{1,400}/gu) ?? [];
    const { items, next_cursor } = page(pieces, (piece) => piece, { cursor, budget });
    return { ...detail, prompt: items.join(""), ...(next_cursor && { next_cursor }) };
  },
});

function slotsView({ film, shot, subjects, slots }: PromptedShot): ShotDetail["slots"] {
  const [pictures, audios, videos] = SLOT_LISTS.map((list) =>
    slots[list].map(({ source, media }): SlotView => ({
      name: slotName(film, subjects.scene, source),
      ...("id" in media && media.kind !== "last_frame" && { id: media.id }),
    }))
  );
  const explicit = SLOT_LISTS.filter((list) => shot.slots?.[list]);
  return { pictures, audios, videos, ...(explicit.length > 0 && { explicit }) };
}
