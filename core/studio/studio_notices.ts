import type { Remedy } from "../../notices/fix.ts";
import { defineNotices } from "../../notices/notice.ts";

type Access = "read" | "write";

interface Typed {
  typed: string;
}

interface OutsideRoots extends Typed {
  path: string;
  access: Access;
  roots: readonly string[];
  areDefaults: boolean;
}

const FOLDERS: Remedy = { label: "Choose folders", place: { screen: "settings", tab: "agents" } };

/** The running studio and its machine: paths, its system's refusals and the App settings. */
export const studioNotices = defineNotices({
  no_project: () => ({
    agent: "No Project is open. Start one with create_project, or call open_project.",
    window: "No Project is open.",
    remedy: { label: "Open a Project", place: { screen: "start" } },
  }),
  system_refusal: ({ fix, cause }: { fix: string; cause: string }) => ({ both: `${fix}, then try again. (${cause})` }),
  file_missing: ({ cause }: { cause: string }) => ({
    agent: "A file or folder is missing. Check the path, or run second-unit doctor on the Project, then try again. " +
      `(${cause})`,
    window: `A file or folder is missing. (${cause})`,
  }),
  internal: ({ cause, logged }: { cause: string; logged: boolean }) => ({
    agent: `Second Unit met a fault of its own${logged ? ", which is in its log" : ""}: ${cause}`,
    window: `Second Unit met a fault of its own.${logged ? " It is in the log, where Second Unit was started." : ""}`,
  }),

  path_too_long: ({ limit }: { limit: number }) => ({ both: `A path has at most ${limit} characters, and no NUL.` }),
  name_too_long: ({ limit }: { limit: number }) => ({ both: `A file or folder name has at most ${limit} bytes.` }),
  path_not_absolute: ({ typed, example }: Typed & { example: string }) => ({
    agent: `"${typed}" is not an absolute path on the studio's machine. Give one like ${example}, or start it with ~.`,
    window: `“${typed}” is not a whole path. Type one like ${example}, or start it with ~.`,
  }),
  path_is_device: ({ typed }: Typed) => ({
    both: `"${typed}" names a device or stream, not a file. Use an ordinary name.`,
  }),
  link_loop: ({ path }: { path: string }) => ({ both: `${path} is a loop of links.` }),
  path_in_config: ({ typed }: Typed) => ({
    agent: `${typed} is in Second Unit's config folder, which no --read-root or --write-root opens.`,
    window: `${typed} is in Second Unit's own settings folder. Choose another.`,
  }),
  path_in_project: ({ typed }: Typed) => ({
    both: `${typed} is inside the open Project, where only exports/ can be written.`,
  }),
  outside_roots: ({ typed, path, access, roots, areDefaults }: OutsideRoots) => ({
    agent: `${typed}${path === typed ? "" : ` (${path})`} is outside the ${access} roots: ${
      roots.length === 0
        ? "there are none. Ask the filmmaker to allow a folder in Settings"
        : `${roots.join(", ")}${areDefaults ? ", less hidden folders" : ""}. Use a path under one of them`
    }, or start Second Unit with --${access}-root DIR.`,
    window: `Agents may not ${access} ${typed}.`,
    remedy: FOLDERS,
  }),
  not_a_folder: ({ typed }: Typed) => ({ both: `${typed} is not a folder on this machine.` }),
  default_roots_open: ({ access, roots }: { access: Access; roots: readonly string[] }) => ({
    both: `With no folder chosen, agents may ${access} the home, working and temporary folders: ${roots.join(", ")}.`,
  }),
  no_roots_left: ({ access }: { access: Access }) => ({
    both: `Agents may now ${access} no folder but the open Project, so they cannot ${
      access === "read" ? "import a script or a picture" : "start or open a Project, or export outside it"
    }.`,
  }),

  host_address_secret: () => ({
    agent: "A host's address cannot hold a password or a query. Give the address alone, and put its token or " +
      "user:password in an environment variable that --auth-env names, or in Settings.",
    window: "A host's address cannot hold a password or a query. Add the address alone, then choose Sign in.",
  }),
  host_secret_unusable: () => ({ both: "That holds a space or a stray character, which no token has. Copy it again." }),
  host_not_saved: ({ url }: { url: string }) => ({ both: `${url} is not on the list of hosts. Add it first.` }),
  not_a_host_address: ({ typed }: Typed) => ({
    both: `"${typed}" is not a host's address. Write it like http://127.0.0.1:8188.`,
  }),
  host_already_saved: ({ url }: { url: string }) => ({ both: `That host is already on the list, as ${url}.` }),
  removed_host_rendering: ({ url, count }: { url: string; count: number }) => ({
    both: `${url} has ${count === 1 ? "a render" : `${count} renders`} under way. Add it again to collect ${
      count === 1 ? "it" : "them"
    }, or another host will start over.`,
  }),
  list_full: ({ limit }: { limit: number }) => ({ both: `The list has a limit of ${limit}. Remove one first.` }),
  port_unavailable: ({ port, flag, cause }: { port: number; flag: string; cause?: string }) => {
    const why = cause
      ? `cannot be opened (${cause}). Allow it`
      : "is in use by another program, perhaps another Second Unit. Stop that one";
    return {
      agent: `Port ${port} ${why}, or choose another port with ${flag} N.`,
      window: `Port ${port} ${why}, or choose another port.`,
    };
  },
  settings_unreadable: ({ path, cause }: { path: string; cause: string }) => ({
    agent: `${path} cannot be read: ${cause}. Mend it, or remove it to start afresh.`,
    window: `${path} cannot be read. Mend it, or remove it to start afresh.`,
  }),
  studio_not_running: ({ url, cause }: { url: string; cause: string }) => ({
    both: `No studio with this token answers at ${url}. Start one with \`second-unit serve\`, or turn MCP on in ` +
      `Settings, and give both commands the same --config-dir. (${cause})`,
  }),
});
