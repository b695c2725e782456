import type { Studio } from "../studio/studio.ts";
import type { Command } from "./command.ts";

export interface Availability {
  name: string;
  title: string;
  available: boolean;
  reason?: string;
}

/** Whether each command can run now, and if not why. */
export function commandAvailability(commands: readonly Command[], studio: Studio): Availability[] {
  const film = studio.production?.project.film;
  return commands.map((command) => {
    const withoutProject = command.worksWithoutProject ? undefined : "No Project is open.";
    const reason = film ? command.unavailable?.(film) : withoutProject;
    return { name: command.name, title: command.title, available: !reason, ...(reason && { reason }) };
  });
}
