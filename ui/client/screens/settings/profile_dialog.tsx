import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../../parts/choice.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Licence } from "../../parts/licence.tsx";
import { TextField } from "../../parts/text_field.tsx";
import { useDraft } from "../../studio/drafts.ts";
import type { Profile, ProfileEdit } from "./profile_types.ts";

export type ProfilePurpose = "new" | "reset";

interface Props {
  purpose: ProfilePurpose;
  profile: Profile;
  profiles: readonly Profile[];
  save: (name: string, changes: ProfileEdit) => Promise<void>;
  onClose: () => void;
}

export function ProfileDialog({ purpose, profile, profiles, save, onClose }: Props): VNode {
  const isNew = purpose === "new";
  const typed = useDraft("new profile's name", "");
  const name = isNew ? typed.value : profile.name;
  const stock = profiles.find((each) => each.built_in && each.model === profile.model) ?? profiles[0];
  const [based_on, setBase] = useState(isNew ? profile.name : stock.name);
  // Saving under a name in use would replace that profile.
  const isTaken = isNew && profiles.some((each) => each.name.toLowerCase() === name.trim().toLowerCase());
  const confirm = { label: isNew ? "Create" : "Replace its settings", run: () => save(name, { based_on }) };
  return (
    <Dialog
      title={isNew ? "New profile" : `Start ${profile.name} again`}
      onClose={onClose}
      drafts={isNew ? [typed] : []}
      confirm={{ ...confirm, disabled: !name.trim() || isTaken }}
    >
      {isNew && <TextField label="Name" draft={typed} invalid={isTaken} />}
      {isTaken && <p role="alert">There is a profile of that name already.</p>}
      <Choice
        label="Copy the settings of"
        value={based_on}
        options={profiles.map(({ name }) => name)}
        onChange={setBase}
      />
      <Licence profile={based_on} />
    </Dialog>
  );
}
