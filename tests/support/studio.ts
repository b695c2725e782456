import { App, type AppOptions } from "../../app/app.ts";
import { readToken } from "../../app/token.ts";
import type { StudioEvent } from "../../core/studio/studio.ts";
import { connectClient, type Json } from "./mcp_client.ts";
import { watchNotices } from "./notice_watch.ts";
import { tempFolder } from "./temp_folder.ts";

export interface StudioOptions extends Pick<AppOptions, "overrides" | "renderers" | "pace"> {
  /** False starts with no Project open. */
  project?: boolean;
  /** Fountain text to import. */
  script?: string;
  era?: "modern" | "legacy";
}

export type TestStudio = Awaited<ReturnType<typeof startStudio>>;

/** The whole app in this process, in rehearsal unless given `renderers`, with a real MCP client and a new Project. */
export async function startStudio({ project = true, script, era, overrides, ...options }: StudioOptions = {}) {
  await using stack = new AsyncDisposableStack();
  stack.use(watchNotices());
  const folder = stack.use(await tempFolder());
  const configFolder = folder.join("config");
  const logs: string[] = [];
  const app = stack.use(
    await App.start({
      configFolder,
      overrides: { mcp_enabled: true, mcp_port: 0, ui_port: 0, rehearsal: true, ...overrides },
      log: (message) => logs.push(message),
      ...options,
    }),
  );
  const events: StudioEvent[] = [];
  app.studio.subscribe((event) => event.type !== "queue" && events.push(event));
  const [url, token] = [app.mcp.url!, readToken(configFolder)];
  const client = stack.use(await connectClient(url, token, { era }));

  const projectFolder = folder.join("film");
  if (project) await client.call("create_project", { path: projectFolder, title: "Test Film" });
  if (script) await client.call("import_script", { path: await folder.write("script.fountain", script) });

  const owned = stack.move();
  return {
    ...client,
    app,
    url,
    token,
    /** A temporary folder for the test's own files. */
    folder,
    projectFolder,
    events,
    logs,
    /** Calls a command as the window does: notices come as `{code, text, remedy}`, and an error has its `notice`. */
    window: (name: string, args: object = {}): Promise<Json> =>
      app.dispatcher.dispatch(name, args, { caller: "filmmaker", reader: "window" }),
    /** Calls a command as the filmmaker, with notices in the agent's wording. */
    filmmaker: (name: string, args: object = {}): Promise<Json> =>
      app.dispatcher.dispatch(name, args, { caller: "filmmaker" }),
    [Symbol.asyncDispose]: () => owned.disposeAsync(),
  };
}
