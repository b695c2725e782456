import { Copy, Plus, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { useState } from "preact/hooks";
import { Button } from "../../parts/button.tsx";
import { call } from "../../studio/api.ts";
import { useQuery } from "../../studio/use_query.ts";
import { ProfileDialog, type ProfilePurpose } from "./profile_dialog.tsx";
import { type ProfileEdit, ProfileEditor } from "./profile_editor.tsx";

export function ProfilesTab(): VNode | null {
  const { query, route } = useLocation();
  const profiles = useQuery("list_profiles", {}, { tables: ["settings", "profiles"] }).data?.profiles;
  const choices = useQuery("get_profile_choices", {}, { tables: [] }).data;
  const [purpose, setPurpose] = useState<ProfilePurpose>();
  const [saved, setSaved] = useState<{ name: string; warnings?: string[] }>();
  if (!profiles) return null;

  const profile = profiles.find(({ name }) => name === query.profile) ?? profiles.find((each) => each.default)!;
  const { name } = profile;
  const profileAddress = (name: string): string => `/settings/profiles?profile=${encodeURIComponent(name)}`;
  async function save(name: string, changes: ProfileEdit): Promise<void> {
    const { profile, warnings } = await call("save_generation_profile", { name, ...changes });
    setSaved({ name: profile!.name, warnings });
    if (!profiles!.some((each) => each.name === name)) route(profileAddress(profile!.name));
  }
  const warnings = saved?.name === name ? saved.warnings ?? [] : [...profile.cautions, ...choices?.warnings ?? []];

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
              {each.built_in ? "Built in" : each.workflow_settings ? "Own workflow" : "This film's"}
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
      {warnings.length > 0 && (
        <div class="listing findings-list warn profile-warnings">
          {warnings.map((text) => (
            <p key={text}>
              <span class="dot" />
              <span class="grow">{text}</span>
            </p>
          ))}
        </div>
      )}
      <ProfileEditor
        key={name}
        profile={profile}
        choices={choices ?? {}}
        save={(changes) => save(name, changes)}
        onWorkflow={() => setPurpose("workflow")}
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
