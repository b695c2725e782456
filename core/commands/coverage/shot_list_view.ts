import { z } from "zod";
import { distinct, type Notice } from "../../../notices/notice.ts";
import { shotsInListOrder } from "../../film/coverage/current_list.ts";
import { ownFaults } from "../../film/coverage/own_faults.ts";
import { promptShot } from "../../film/coverage/shot_prompt.ts";
import { shotsInCut } from "../../film/cut/mod.ts";
import { findScene } from "../../film/find.ts";
import type { Shot } from "../../model/shot.ts";
import { idArgument } from "../arguments.ts";
import { type Context, defineCommand, READS } from "../command.ts";
import { type Price, priceOf } from "../price.ts";
import { type SetupView, setupView, type ShotView, shotView } from "./coverage_view.ts";
import { videoModelOf } from "./video_model.ts";

export interface ShotListRow extends ShotView {
  setup: SetupView;
  /** Its action and speech, as the model is told them. */
  told: string;
  /** The Cut plays nothing from it. */
  spare: boolean;
  refusals: Notice[];
  warnings: Notice[];
}

export interface ShotListView {
  shots: ShotListRow[];
  /** Of one Take of each Shot that the Cut plays. */
  cost?: Price;
  /** Of one Take of every Shot, where some are spare. */
  cost_with_spares?: Price;
}

export const getShotList = defineCommand({
  name: "get_shot_list",
  title: "Read a Scene's shot list",
  description:
    "A Scene's Shots in the order that they begin, each with its camera and its warnings, and what they cost.",
  input: z.strictObject({ scene: idArgument }),
  hints: READS,
  filmmakerOnly: true,
  run({ scene: typed }, context): ShotListView {
    const scene = findScene(context.film, typed);
    const shots = shotsInListOrder(context.film, scene);
    const inCut = shotsInCut(context.film, scene);
    const played = shots.filter(({ id }) => inCut.has(id));
    return {
      shots: shots.map((shot) => ({ ...rowOf(context, shot), spare: !inCut.has(shot.id) })),
      cost: priceOf(context, played),
      cost_with_spares: played.length < shots.length ? priceOf(context, shots) : undefined,
    };
  },
});

function rowOf(context: Context, shot: Shot): Omit<ShotListRow, "spare"> {
  const { film } = context;
  const model = videoModelOf(context, shot);
  const prompted = promptShot(film, shot, model);
  const { beats, subjects } = prompted.brief;
  const told = beats.map((beat) =>
    beat.kind === "speech"
      ? `${beat.speakers.map((at) => subjects[at].name).join(" and ")}: “${beat.words}”`
      : beat.text
  );
  const { refusals, warnings } = ownFaults(prompted);
  return {
    ...shotView(film, shot, model),
    setup: setupView(film, film.setups.require(shot.setup_id)),
    told: told.filter(Boolean).join(" "),
    refusals,
    warnings: distinct(warnings),
  };
}
