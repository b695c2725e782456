import { z } from "zod";
import { allProfiles } from "../../film/profiles/model_catalogue.ts";
import { defineCommand, READS } from "../command.ts";
import { type ProfileView, profileView } from "../profiles/profile_view.ts";

export interface ListedProfile extends ProfileView {
  cautions: string[];
}

export const listProfiles = defineCommand({
  name: "list_profiles",
  title: "List the Generation profiles",
  description: "Every profile with its settings. No host is asked, so one that is slow keeps nobody waiting.",
  input: z.strictObject({}),
  hints: READS,
  filmmakerOnly: true,
  run: (_, { film, studio: { catalogue } }): { profiles: ListedProfile[] } => ({
    profiles: allProfiles(catalogue, film.profiles.all())
      .map((profile) => ({ ...profileView(film, catalogue, profile), cautions: catalogue.cautions(profile) })),
  }),
});
