import { StudioError } from "../../core/model/studio_error.ts";
import { type ModelFile, PACK_NAMES, type PackName, partsOf } from "../../media/local/catalogue.ts";
import { installParts, type InstallProgress, urlOf } from "../../media/local/install.ts";
import { bytesToFetch, filesOf, packState } from "../../media/local/inventory.ts";
import { ModelFolder } from "../../media/local/model_folder.ts";
import { localModelNotices } from "../../media/local/model_notices.ts";
import { readableSize } from "../../media/readable_size.ts";
import { configFolder, modelsFolder } from "../config_folder.ts";
import { readSettings } from "../settings_file.ts";
import type { Flags } from "./flags.ts";
import { print, row } from "./storage_action.ts";

export function showModels(flags: Flags, packs: readonly PackName[] = PACK_NAMES): void {
  const folder = folderOf(flags);
  print(`Local models, in ${folder.path}`);
  for (const { name, purpose, installed, parts } of packs.map((pack) => packState(folder, pack))) {
    print("");
    print(`${name} (${installed ? "installed" : "not installed"}) ${purpose}.`);
    for (const { name, licence, bytes } of parts) print(row(bytes, `${name}; licence: ${licence}`));
  }
}

export async function installModels(named: string[], flags: Flags, { yes }: { yes?: boolean }): Promise<number> {
  const packs = named.length > 0 ? named.map(packNamed) : PACK_NAMES;
  const folder = folderOf(flags);
  showModels(flags, packs);
  print("");
  const wanted: ModelFile[] = [];
  for (const file of filesOf(packs)) if (!await folder.isWhole(file)) wanted.push(file);
  if (wanted.length > 0) {
    print("To download, or to put in that folder by hand:");
    for (const file of wanted) print(row(file.bytes, `${file.path}  from ${urlOf(file)}`));
    const bytes = wanted.reduce((sum, file) => sum + (bytesToFetch(folder, [file]) || file.bytes), 0);
    // With no terminal there is nobody to ask, and `confirm` says no.
    if (!yes && !confirm(`Download ${readableSize(bytes)}?`)) {
      console.error(`Nothing was downloaded. To fetch ${readableSize(bytes)} without being asked, add --yes.`);
      return 1;
    }
  }
  await installParts(folder, partsOf(packs), { onProgress: wanted.length > 0 ? progressPrinter() : undefined });
  print(`Installed, and every checksum matches.${flags.modelsDir ? " Give the studio the same --models-dir." : ""}`);
  return 0;
}

function folderOf(flags: Flags): ModelFolder {
  const config = configFolder(flags.configDir);
  return new ModelFolder(modelsFolder(config, flags.modelsDir ?? readSettings(config).models_dir));
}

function packNamed(typed: string): PackName {
  const pack = PACK_NAMES.find((name) => name === typed.toLowerCase());
  if (pack) return pack;
  throw new StudioError("invalid_input", localModelNotices.no_such_pack({ typed, names: PACK_NAMES }));
}

/** A line for every twentieth, which suits a log as well as a terminal. */
function progressPrinter(): (progress: InstallProgress) => void {
  let printed = -1;
  return ({ part, bytes, total }) => {
    const percent = Math.floor(20 * bytes / total) * 5;
    if (percent > printed) {
      console.error(`${String(printed = percent).padStart(3)}% of ${readableSize(total)}  ${part}`);
    }
  };
}
