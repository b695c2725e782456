import { z } from "zod";
import { distinct, type Notice } from "../../../notices/notice.ts";
import type { VideoModel } from "../../film/coverage/video_model.ts";
import { allProfiles, type WorkflowRole } from "../../film/profiles/model_catalogue.ts";
import { defineCommand, READS } from "../command.ts";
import { type ProfileView, profileView, type VideoModelView, videoModelView } from "./profile_view.ts";

export interface ListedProfile extends ProfileView {
  cautions: Notice[];
  /** For a workflow: all that could be filled in, with the fields to choose from. */
  roles?: readonly WorkflowRole[];
  /** Its model, with each file's label and the list that it is chosen from. */
  runs: Omit<VideoModelView, "files"> & Pick<VideoModel, "files">;
}

export const listProfiles = defineCommand({
  name: "list_profiles",
  title: "List the Generation profiles",
  description: "Every profile with its settings. No host is asked, so one that is slow keeps nobody waiting.",
  input: z.strictObject({}),
  hints: READS,
  filmmakerOnly: true,
  run: (_, { film, studio: { catalogue } }): { profiles: ListedProfile[] } => ({
    profiles: allProfiles(catalogue, film.profiles.all()).map((profile) => {
      const model = catalogue.videoModel(profile);
      return {
        ...profileView(film, catalogue, profile),
        cautions: distinct(catalogue.cautions(profile)),
        ...profile.workflow && { roles: catalogue.reportOn(profile.workflow).roles },
        runs: { ...videoModelView(model), files: model.files },
      };
    }),
  }),
});
