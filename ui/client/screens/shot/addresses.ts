/** Where things are shown, by their labels. */
export const addressOf = {
  shot: (label: string): string => `/shots/${encodeURIComponent(label)}`,
  setup: (label: string): string => `/shots?setup=${encodeURIComponent(label)}`,
  scene: (number: string): string => `/shots?scene=${encodeURIComponent(number)}`,
  script: (number: string, line?: string): string =>
    `/script/${encodeURIComponent(number)}${line ? `?line=${line}` : ""}`,
  take: (label: string): string => `/dailies/${encodeURIComponent(label)}`,
};
