import { defineNotices } from "../notices/notice.ts";

interface Denial {
  host: string;
  status: number;
  /** What became of the host's secret. */
  state: "none" | "unusable" | "sent";
  variable?: string;
}

export const accessNotices = defineNotices({
  host_denied: ({ host, status, state, variable }: Denial) => {
    const source = variable ?? "the saved sign-in";
    const cause = {
      none: `${host} wants a token or a password (HTTP ${status})${variable ? `, and ${variable} is not set` : ""}.`,
      unusable: `${host} wants a token or a password, and ${source} holds a space or a stray character.`,
      sent: `${host} did not accept ${source} (HTTP ${status}).`,
    }[state];
    const restart = `Set ${variable} and start Second Unit again, or save`;
    return {
      agent: `${cause} ` +
        (variable
          ? `${restart} the host's sign-in in Settings.`
          : "The filmmaker can save one in Settings under Hosts, or name an environment variable with --auth-env."),
      window: `${cause} ${variable ? restart : "Save"} the host's sign-in in Settings.`,
      remedy: { label: "Open Hosts", place: { screen: "settings", tab: "hosts" } },
    };
  },
  secret_unencrypted: () => ({
    both: "Its token or password crosses the internet unencrypted. Use its https address, an SSH tunnel or a VPN.",
  }),
});
