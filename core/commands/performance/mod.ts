import { bouncePerformance } from "./bounce_performance.ts";
import { getPerformance } from "./get_performance.ts";
import { getWaveform } from "./get_waveform.ts";
import { importPerformance } from "./import_performance.ts";
import { tableRead } from "./table_read.ts";
import { auditionVoice, getTableRead } from "./table_read_desk.ts";
import { updatePerformance } from "./update_performance.ts";

export const performanceCommands = [
  getPerformance,
  importPerformance,
  updatePerformance,
  bouncePerformance,
  tableRead,
  getTableRead,
  auditionVoice,
  getWaveform,
] as const;
