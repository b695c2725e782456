import type { LocationFolderId, LocationId } from "./ids.ts";

export interface Location {
  readonly id: LocationId;
  readonly name: string;
  readonly aliases: readonly string[];
  readonly description: string;
  readonly ambience: string;
  readonly folder_id?: LocationFolderId;
}

export interface LocationFolder {
  readonly id: LocationFolderId;
  readonly name: string;
  /** The folder that holds this one. */
  readonly folder_id?: LocationFolderId;
}
