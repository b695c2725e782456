import { Copy, Plus, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { useState } from "preact/hooks";
import { Button } from "../../parts/button.tsx";
import { Licence } from "../../parts/licence.tsx";
import { Notices } from "../../parts/notices.tsx";
import { call } from "../../studio/api.ts";
import { useQuery } from "../../studio/use_query.ts";
import { ProfileDialog, type ProfilePurpose } from "./profile_dialog.tsx";
import { ProfileEditor } from "./profile_editor.tsx";
import type { Profile, ProfileEdit } from "./profile_types.ts";

function profileAddress(name: string): string {
  return `/settings/profiles?profile=${encodeURIComponent(name)}`;
}

export function ProfilesTab(): VNode | null {
  const { query, route } = useLocation();
  const profiles = useQuery("list_profiles", {}, { tables: ["settings", "profiles"] }).data?.profiles;
  const choices = useQuery("get_profile_choices", {}, { tables: [] }).data;
  const [purpose, setPurpose] = useState<ProfilePurpose>();
  if (!profiles) return null;

  const profile = profiles.find(({ name }) => name === query.profile) ?? profiles.find((each) => each.default)!;
  const { name } = profile;
  async function save(name: string, changes: ProfileEdit): Promise<void> {
    const saved = (await call("save_generation_profile", { name, ...changes })).profile!.name;
    if (saved !== profile.name) route(profileAddress(saved));
  }

  return (
    <>
      <div class="profile-cards">
        {profiles.map((each) => (
          <a key={each.name} href={profileAddress(each.name)} aria-current={each === profile}>
            <span class="row">
              <b class="grow clip">{each.name}</b>
              {each.default && <span class="badge good">Default</span>}
            </span>
            <span class="dim">
              {each.workflow_settings
                ? "Own workflow"
                : `${each.runs.name} · ${each.built_in ? "built in" : "this film's"}`}
            </span>
            <span class="dim">{`${each.draft.renders_at} → ${each.final.renders_at}`.replaceAll("x", "×")}</span>
          </a>
        ))}
        <Button look="quiet" icon={Plus} onClick={() => setPurpose("new")}>New profile</Button>
      </div>
      <div class="row wrap profile-head">
        <h2 class="clip">{name}</h2>
        <span class="grow dim">{profile.built_in && "Built in. Duplicate it to make changes."}</span>
        {!profile.default && (
          <Button onClick={() => call("update_project", { default_profile: name })}>Make default</Button>
        )}
        <Button icon={Copy} onClick={() => setPurpose("new")}>Duplicate</Button>
        {!profile.built_in && <Button onClick={() => setPurpose("reset")}>Start again…</Button>}
        {!profile.built_in && !profile.default && (
          <Button
            icon={Trash2}
            title="Delete this profile"
            onClick={() => call("save_generation_profile", { name, delete: true })}
          />
        )}
      </div>
      <div class="stack profile-about">
        {!profile.unsure?.some(({ code }) => code === "settings_unknown") && <p>{abilities(profile.runs)}</p>}
        <Licence profile={name} />
        <Notices warnings={[...profile.unsure ?? [], ...profile.cautions, ...choices?.warnings ?? []]} />
      </div>
      <ProfileEditor
        key={name}
        profile={profile}
        choices={choices ?? {}}
        models={profiles.filter(({ built_in }) => built_in).map(({ runs }) => runs)}
        save={(changes) => save(name, changes)}
      />
      {purpose && (
        <ProfileDialog
          purpose={purpose}
          profile={profile}
          profiles={profiles}
          save={save}
          onClose={() => setPurpose(undefined)}
        />
      )}
    </>
  );
}

function abilities(model: Profile["runs"]): string {
  const longer = model.longest_seconds_with_performance;
  return [
    `Shots run up to ${model.longest_seconds} s${longer ? `, or ${longer} s with a Performance` : ""}.`,
    model.likeness === "references"
      ? "Faces come from the locked references."
      : "Faces come from each Shot's start Keyframe.",
    model.makes_sound ? "It makes speech and sound." : "It makes no sound, so dialogue needs a Performance.",
  ].join(" ");
}
