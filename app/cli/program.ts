import { Argument, Command, Option } from "commander";
import { configFolder } from "../config_folder.ts";
import { CLIENTS } from "../client_setup.ts";
import { readToken, regenerateToken, uiLink } from "../token.ts";
import { VERSION } from "../version.ts";
import { addFlags, type Flags, parsePath } from "./flags.ts";
import { addStorageCommands } from "./storage_commands.ts";

/** Runs one command and gives its exit code. Each command's code is loaded only when it is chosen. */
export async function runCommandLine(args: readonly string[]): Promise<number> {
  let exitCode = 0;
  const program = addFlags(new Command("second-unit"))
    .description("A film studio that an AI agent can drive: from a screenplay to a package that Resolve opens.")
    .version(VERSION)
    .configureHelp({ showGlobalOptions: true });
  const flags = (): Flags => program.opts<Flags>();

  program.command("workstation", { isDefault: true })
    .description("start the UI and open it in the browser (the default); MCP follows App settings")
    .option("--no-browser", "only print the UI's link")
    .allowExcessArguments()
    .action(async ({ browser }, { args: [stray] }) => {
      if (stray) program.error(`error: unknown command '${stray}'. See second-unit --help.`);
      await (await import("./serve.ts")).workstation(flags(), { browser });
    });

  program.command("serve")
    .description("run headless: MCP on, the last Project reopened and its queue resumed")
    .option("--ui", "serve the UI too")
    .action(async ({ ui }) => await (await import("./serve.ts")).serve(flags(), { ui }));

  program.command("token")
    .description("print the MCP token, making one if needed")
    .option("--regenerate", "replace it; the old one stops working at once")
    .addOption(new Option("--ui", "print the UI's link instead, which holds its own secret").conflicts("regenerate"))
    .action(async ({ regenerate, ui }) => {
      const folder = configFolder(flags().configDir);
      if (!ui) return console.log((regenerate ? regenerateToken : readToken)(folder));
      const port = flags().uiPort || (await import("../settings_file.ts")).readSettings(folder).ui_port;
      console.log(uiLink(`http://127.0.0.1:${port}`, folder));
    });

  program.command("connect")
    .description("print ready-to-paste set-up for an MCP client")
    .addArgument(new Argument("[client]").choices(CLIENTS))
    .action(async (client) => (await import("./connect.ts")).connect(client, flags()));

  program.command("stdio")
    .description("pass MCP between standard input and output and the running studio, for Claude Desktop")
    .action(async () => await (await import("./stdio.ts")).stdio(flags()));

  program.command("call")
    .description("call a tool of the running studio and print the result")
    .argument("<tool>")
    .argument("[json]", "the arguments, or - to read them from standard input", "{}")
    .action(async (tool, json) => void (exitCode = await (await import("./call.ts")).call(tool, json, flags())));

  program.command("demo")
    .description("take a screenplay to an Edit package over MCP; in rehearsal unless --comfy is given")
    .argument("[script]", "a screenplay; by default the sample", parsePath)
    .action(async (script) => await (await import("./demo.ts")).demo(script, flags()));

  program.command("doctor")
    .description("check ffmpeg, the hosts and their models, the local models, the ports, and a Project's files")
    .option("--quick", "compare the sizes of media files only, not their content")
    .action(async ({ quick }) => void (exitCode = await (await import("./doctor.ts")).doctor(flags(), { quick })));

  const models = program.command("models")
    .description("the optional local models that check Takes; alone, it says which are installed")
    .showHelpAfterError()
    .action(async () => (await import("./models.ts")).showModels(flags()));
  models.command("install")
    .description("say what would be downloaded, then download it; run it again to carry on")
    .argument("[packs...]", "only these, by the names that `models` lists")
    .option("--yes", "go ahead without asking")
    .action(async (packs, { yes }) => {
      exitCode = await (await import("./models.ts")).installModels(packs, flags(), { yes });
    });
  // The studio's own child process.
  models.command("work", { hidden: true })
    .action(async () => await (await import("../../media/local/child/serve.ts")).serveModels(flags().modelsDir!));

  addStorageCommands(program, flags, (code) => exitCode = code);

  try {
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    const { kind, message } = (await import("../../core/commands/command_error.ts")).toStudioError(error);
    console.error(kind === "internal" ? error : message);
    return 1;
  }
}
