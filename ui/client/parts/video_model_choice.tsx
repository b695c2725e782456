import type { VNode } from "preact";
import { call } from "../studio/api.ts";
import { useQuery } from "../studio/use_query.ts";
import { Choice } from "./choice.tsx";
import { Licence } from "./licence.tsx";

/** The Project's default profile, which the Shots are planned to fit. */
export function VideoModelChoice(): VNode | null {
  const { data: project } = useQuery("get_project", {}, { tables: ["settings", "profiles"] });
  if (!project) return null;
  return (
    <>
      <Choice
        label="Video model"
        value={project.default_profile}
        options={project.profiles}
        onChange={(default_profile) => call("update_project", { default_profile })}
      />
      <Licence profile={project.default_profile} />
    </>
  );
}
