import type { Result } from "../../studio/api.ts";

/** An Entity's page as the window is given it. */
export type ReferencesPage = Result<"get_references_page">;
export type PageSet = ReferencesPage["sets"][number];
export type PageTile = PageSet["tiles"][number];
export type PageVersion = PageTile["versions"][number];
