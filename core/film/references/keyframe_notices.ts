import type { Size } from "../../../media/image/mod.ts";
import { type Mend, mendedBy } from "../../../notices/fix.ts";
import { defineNotices } from "../../../notices/notice.ts";
import type { JobId, KeyframeId } from "../../model/ids.ts";
import type { Anchor } from "../../model/keyframe.ts";
import type { Shot } from "../../model/shot.ts";
import { listSome } from "../wording.ts";

interface OfAnchor {
  readonly shot: Shot;
  readonly anchor: Anchor;
}

function stillComing(job_ids: readonly JobId[]): Mend & { agent: string } {
  return {
    agent: `One is still being made: cancel ${job_ids.join(", ")} with control_queue.`,
    ...mendedBy("Cancel it", "control_queue", { action: "cancel", job_ids }),
  };
}

export const keyframeNotices = defineNotices({
  keyframe_chosen: ({ shot, anchor, chosen }: OfAnchor & { chosen: KeyframeId }) => ({
    agent: `${chosen} is chosen and stays in use. To use the new Keyframe, give its id to import_keyframe as image.`,
    window: `The ${anchor} Keyframe that you chose for ${shot.label} stays in use until you pick the new one.`,
    remedy: { label: `Go to ${shot.label}`, place: { screen: "shots", shot: shot.label } },
  }),
  no_shot_named: () => ({ agent: "Give shot, or shots for several.", window: "Choose a Shot first." }),
  frame_without_take: () => ({
    agent: "frame goes with take. Leave it out.",
    window: "A first or last frame can be taken only from a Take.",
  }),
  keyframe_reshaped: ({ width, height, ratio }: Size & { ratio: string }) => ({
    both: `The picture is ${width}×${height} and the Shot is ${ratio}, so it was cropped to its centre.`,
  }),
  no_keyframe_to_edit: ({ shot, anchor }: OfAnchor) => ({
    agent: `Shot ${shot.label} has no ${anchor} Keyframe to edit yet. Give references, or make one with ` +
      "generate_keyframe and wait_for_jobs, or with import_keyframe.",
    window: `Shot ${shot.label} has no ${anchor} Keyframe to edit yet. Generate or import one first.`,
  }),
  keyframe_from_words: (
    { unlocked, crowded }: Record<"unlocked" | "crowded", readonly { id: string; name: string }[]>,
  ) => {
    const [first] = unlocked;
    const said = (why: string, some: typeof unlocked): string[] =>
      some.length > 0 ? [`Drawn from words alone, ${why}: ${listSome(some.map(({ name }) => name))}.`] : [];
    return {
      both: [
        ...said("having no locked picture", unlocked),
        ...said("as the image model takes no more references", crowded),
      ].join(" "),
      remedy: first && { label: `Go to ${first.name}`, place: { screen: "references", entity: first.id } },
    };
  },
  no_keyframe_to_remove: ({ shot, anchor, jobs }: OfAnchor & { jobs: readonly JobId[] }) => {
    const said = `Shot ${shot.label} has no ${anchor} Keyframe to remove.`;
    if (jobs.length === 0) return { both: said };
    const coming = stillComing(jobs);
    return { ...coming, agent: `${said} ${coming.agent}`, window: `${said} One is still being made.` };
  },
  keyframe_still_coming: ({ shot, anchor, jobs }: OfAnchor & { jobs: readonly JobId[] }) => ({
    ...stillComing(jobs),
    window: `Another ${anchor} Keyframe is still being made for ${shot.label}, and will be used when it comes.`,
  }),
});
