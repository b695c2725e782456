import { getCutOutline, getCutScene } from "./cut_scene.ts";

export const windowCommands = [getCutScene, getCutOutline] as const;
