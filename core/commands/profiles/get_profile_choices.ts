import { z } from "zod";
import type { Notice } from "../../../notices/notice.ts";
import { foldName } from "../../film/nearest.ts";
import { allProfiles } from "../../film/profiles/model_catalogue.ts";
import { preflight } from "../../render/preflight.ts";
import { waitingNotices } from "../../render/queue/queue_notices.ts";
import type { ChoiceList } from "../../render/renderer.ts";
import { cursorArgument, idArgument } from "../arguments.ts";
import { defineCommand, READS } from "../command.ts";
import { page } from "../paging.ts";
import { CHOICE_LISTS, offeredBy } from "./host_choices.ts";
import { type ProfileView, profileView, type VideoModelView, videoModelView } from "./profile_view.ts";

export interface ProfileChoicesView extends Partial<Record<ChoiceList, string[]>> {
  profiles?: ProfileView[];
  video_models?: VideoModelView[];
  /** The hosts that have the faster attention. */
  fast_attention?: string[];
  warnings?: Notice[];
  next_cursor?: string;
}

export const getProfileChoices = defineCommand({
  name: "get_profile_choices",
  title: "List profiles and what they can use",
  description: "The Generation profiles with their settings and licences, each video model's limits, and the files, " +
    "samplers and schedulers that the hosts offer for save_generation_profile.",
  input: z.strictObject({
    search: idArgument.optional().describe("Only names that contain this"),
    cursor: cursorArgument,
  }),
  hints: { ...READS, openWorldHint: true },
  async run(
    { search = "", cursor },
    { film, studio: { catalogue, hosts }, signal, budget },
  ): Promise<ProfileChoicesView> {
    const found = await preflight(hosts, {}, signal);
    const matches = (name: string): boolean => foldName(name).includes(foldName(search));
    const profiles = allProfiles(catalogue, film.profiles.all()).filter(({ name }) => matches(name));
    const entries = [
      ...profiles.map((profile) => ["profiles", profileView(film, catalogue, profile)] as const),
      ...catalogue.videoModels.filter(({ id }) => matches(id))
        .map((model) => ["video_models", videoModelView(model)] as const),
      ...found.filter(({ survey }) => survey?.fastAttention && matches("fast_attention"))
        .map(({ host }) => ["fast_attention", host.name] as const),
      ...CHOICE_LISTS.flatMap((list) => offeredBy(found, list).filter(matches).map((name) => [list, name] as const)),
    ];

    const { items, next_cursor } = page(entries, (entry) => entry, { cursor, budget });
    const lists = [...Map.groupBy(items, ([list]) => list)].map(([list, held]) => [list, held.map(([, item]) => item)]);
    const unlisted = found.filter(({ survey }) => !survey?.choices);
    const warnings = hosts.length === 0
      ? [waitingNotices.no_host()]
      : unlisted.flatMap(({ survey, reasons }) => survey?.warnings ?? reasons);
    return { ...Object.fromEntries(lists), ...warnings.length > 0 && { warnings }, ...next_cursor && { next_cursor } };
  },
});
