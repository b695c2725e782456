import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { HostSetting } from "../../../../core/studio/app_settings.ts";
import { Choice } from "../../parts/choice.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { TextField } from "../../parts/text_field.tsx";
import { call } from "../../studio/api.ts";
import { useDraft } from "../../studio/drafts.ts";

const WAYS = [
  { value: "token", label: "A token or API key" },
  { value: "password", label: "A user name and password" },
  { value: "variable", label: "An environment variable" },
  { value: "none", label: "Nothing" },
] as const;

export function SignInDialog({ host, onClose }: { host: HostSetting; onClose: () => void }): VNode {
  const { url, auth_env } = host;
  const way = useDraft<typeof WAYS[number]["value"]>(`sign-in way ${url}`, auth_env ? "variable" : "token");
  const user = useDraft(`sign-in user ${url}`, "");
  const variable = useDraft(`sign-in variable ${url}`, auth_env ?? "");
  // Not a draft, which the browser would keep on its disk.
  const [value, set] = useState("");
  const signIn = {
    token: value.trim() && { secret: /^\s*(authorization:|bearer )/i.test(value) ? value : `Bearer ${value}` },
    password: value && { secret: `${user.value.trim()}:${value}` },
    variable: variable.value.trim() && { auth_env: variable.value },
    none: {},
  }[way.value];
  return (
    <Dialog
      title="Sign in to a host"
      onClose={onClose}
      drafts={[way, user, variable]}
      confirm={{ label: "Save", disabled: !signIn, run: () => call("set_host_sign_in", { url, ...signIn }) }}
    >
      <p class="mono path">{url}</p>
      <Choice label="It asks for" value={way.value} options={WAYS} onChange={way.set} />
      {way.value === "password" && <TextField label="User name" draft={user} />}
      {(way.value === "token" || way.value === "password") && (
        <>
          <TextField label={way.value === "token" ? "Token" : "Password"} draft={{ value, set }} secret />
          <p class="dim">It is kept on this machine, outside every Project, and is sent to this host alone.</p>
        </>
      )}
      {way.value === "variable" && (
        <>
          <TextField label="Its name" draft={variable} />
          <p class="dim">Set it to the token, or to user:password, before Second Unit starts.</p>
        </>
      )}
      {way.value === "none" && <p class="dim">Any token or password that is saved for this host is forgotten.</p>}
    </Dialog>
  );
}
