import { answerQuestion, getWindow } from "./get_window.ts";

/** For the shell that surrounds every screen of the window: its bars, and the questions that it puts. */
export const shellCommands = [getWindow, answerQuestion] as const;
