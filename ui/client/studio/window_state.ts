import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Result } from "./api.ts";

export type WindowState = Result<"get_window">;

export const WindowContext = createContext<WindowState | undefined>(undefined);

/** The open Project, the hosts, the queue and MCP. Screens are shown only once this is known. */
export function useWindow(): WindowState {
  return useContext(WindowContext)!;
}
