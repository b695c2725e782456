import type { Place } from "../../../notices/fix.ts";

const escaped = encodeURIComponent;

/** Where things are shown, by their labels. */
export const addressOf = {
  script: (scene: string, line?: string): string => `/script/${escaped(scene)}${line ? `?line=${line}` : ""}`,
  references: (entity: string): string => `/references/${escaped(entity)}`,
  coverage: (scene: string): string => `/shots?scene=${escaped(scene)}`,
  setup: (label: string): string => `/shots?setup=${escaped(label)}`,
  shot: (label: string): string => `/shots/${escaped(label)}`,
  take: (label: string): string => `/dailies/${escaped(label)}`,
  takesOfShot: (label: string): string => `/dailies?shot=${escaped(label)}`,
  takesOfScene: (scene: string): string => `/dailies?scene=${escaped(scene)}`,
  cut: (scene: string): string => `/cut/${escaped(scene)}`,
};

/** What a screen's address names in its path. The rest of a place goes in the query. */
const IN_PATH: Readonly<Record<string, string>> = {
  script: "scene",
  references: "entity",
  shots: "shot",
  dailies: "take",
  cut: "scene",
  settings: "tab",
};

export function addressOfPlace({ screen, ...named }: Place): string {
  const { [IN_PATH[screen]]: main, ...rest } = named as Record<string, string>;
  const query = String(new URLSearchParams(rest));
  return `/${screen}${main ? `/${escaped(main)}` : ""}${query && `?${query}`}`;
}
