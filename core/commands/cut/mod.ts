import { exportEditPackage } from "./export_edit_package.ts";
import { getAnimatic } from "./get_animatic.ts";
import { renderAnimaticCommand } from "./render_animatic.ts";
import { setCut } from "./set_cut.ts";

export const cutCommands = [getAnimatic, setCut, renderAnimaticCommand, exportEditPackage] as const;
