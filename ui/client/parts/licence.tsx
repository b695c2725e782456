import type { VNode } from "preact";
import { useQuery } from "../studio/use_query.ts";

/** The licence of the model that a profile runs. It goes wherever a profile is chosen. */
export function Licence({ profile: name }: { profile: string }): VNode | null {
  const profiles = useQuery("list_profiles", {}, { tables: ["settings", "profiles"] }).data?.profiles;
  const profile = profiles?.find((each) => each.name === name);
  if (!profile?.licence) return null;
  return (
    <p class="dim">
      {profile.runs.name}: {profile.licence.summary}{" "}
      <a href={profile.licence.url} target="_blank" rel="noreferrer">Read the licence</a>
    </p>
  );
}
