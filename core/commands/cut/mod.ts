import { getCutOutline, getCutScene } from "./cut_scene.ts";
import { exportEditPackage } from "./export_edit_package.ts";
import { getAnimatic } from "./get_animatic.ts";
import { deleteExport, getExportReport, listExports, markExportSeen, openExport } from "./past_exports.ts";
import { renderAnimaticCommand } from "./render_animatic.ts";
import { setCut } from "./set_cut.ts";
import { addSound, updateSound } from "./sounds.ts";

export const cutCommands = [
  getAnimatic,
  setCut,
  addSound,
  updateSound,
  renderAnimaticCommand,
  exportEditPackage,
  getCutScene,
  getCutOutline,
  listExports,
  getExportReport,
  markExportSeen,
  openExport,
  deleteExport,
] as const;
