import { z } from "zod";
import { StudioError } from "../../model/studio_error.ts";
import { hostSchema, MAX_LISTED } from "../../studio/app_settings.ts";
import { isSameHost } from "../../studio/host_address.ts";
import { authorizationFor } from "../../studio/host_secret.ts";
import { studioNotices } from "../../studio/studio_notices.ts";
import { ADDS, defineCommand, SETS } from "../command.ts";
import { getPreflight, preflightOf } from "../profiles/get_preflight.ts";

export const addHost = defineCommand({
  name: "add_host",
  title: "Add a host",
  description: "Saves a render host. One that is saved already, under any spelling of its address, is refused.",
  input: hostSchema,
  hints: ADDS,
  filmmakerOnly: true,
  worksWithoutProject: true,
  async run(host, { studio: { app } }) {
    const { hosts } = app.settings;
    const saved = hosts.find(({ url }) => isSameHost(url, host.url));
    if (saved) throw new StudioError("conflict", studioNotices.host_already_saved(saved));
    if (hosts.length >= MAX_LISTED) throw new StudioError("refused", studioNotices.list_full({ limit: MAX_LISTED }));
    await app.changeSettings({ hosts: [...hosts, host] });
    return { added: host.url };
  },
});

export const setHostSignIn = defineCommand({
  name: "set_host_sign_in",
  title: "Set a host's sign-in",
  description: "Saves a host's token or user:password, or names the variable that holds it. With neither, it has none.",
  input: hostSchema.pick({ url: true, auth_env: true }).extend({ secret: z.string().max(16_384).optional() }),
  hints: SETS,
  filmmakerOnly: true,
  worksWithoutProject: true,
  async run({ url, auth_env, secret }, { studio: { app } }) {
    const saved = app.settings.hosts.find((host) => isSameHost(host.url, url));
    if (!saved) throw new StudioError("not_found", studioNotices.host_not_saved({ url }));
    if (secret !== undefined && !authorizationFor(secret)) {
      throw new StudioError("invalid_input", studioNotices.host_secret_unusable());
    }
    const hosts = app.settings.hosts.map((host) => host === saved ? { ...host, auth_env } : host);
    await app.changeSettings({ hosts }, { [saved.url]: secret });
    return { url: saved.url };
  },
});

export const removeHost = defineCommand({
  name: "remove_host",
  title: "Remove a host",
  description: "Takes a render host off the list.",
  input: hostSchema.pick({ url: true }),
  hints: SETS,
  filmmakerOnly: true,
  worksWithoutProject: true,
  async run({ url }, { studio: { app, production } }) {
    const jobs = production?.project.film.jobs.by("state", "running") ?? [];
    const count = jobs.filter(({ attempts }) => attempts.some(({ host }) => host === url)).length;
    await app.changeSettings({ hosts: app.settings.hosts.filter((host) => !isSameHost(host.url, url)) });
    return { removed: url, warnings: count > 0 ? [studioNotices.removed_host_rendering({ url, count })] : undefined };
  },
});

export const checkSavedHosts = defineCommand({
  name: "check_saved_hosts",
  title: "Check the saved hosts",
  description: "get_preflight for the hosts of the App settings, also while rehearsal stands in for them.",
  input: getPreflight.input,
  hints: getPreflight.hints,
  filmmakerOnly: true,
  worksWithoutProject: true,
  run(args, context) {
    const { app, hosts } = context.studio;
    return preflightOf(
      app.settings.rehearsal && app.settings.hosts.length > 0 ? app.savedHosts() : hosts,
      args,
      context,
    );
  },
});
