import { getCutOutline, getCutScene } from "./cut_scene.ts";
import { answerQuestion, getWindow } from "./get_window.ts";
import { listProfiles } from "./settings_profiles.ts";
import { getShotDesk, listSlotChoices } from "./shot_desk.ts";
import { getQueueBoard } from "../rendering/queue_board.ts";

/** What only the filmmaker's window needs. */
export const windowCommands = [
  getWindow,
  answerQuestion,
  getQueueBoard,
  listProfiles,
  getShotDesk,
  listSlotChoices,
  getCutScene,
  getCutOutline,
] as const;
