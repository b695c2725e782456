import { addPanel, getBoard, removePanel, updatePanel } from "./panels.ts";

export const boardsCommands = [getBoard, addPanel, updatePanel, removePanel] as const;
