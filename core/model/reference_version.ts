import type { Frames } from "../../media/frame_time.ts";
import type { JobId, LineId, ReferenceSetId, SourceSheetId, TakeId, TileId, VersionId } from "./ids.ts";
import type { MediaFile, Picture, Timestamp } from "./media_file.ts";

/** In pixels of the upright picture. */
export interface Crop {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Where a picture or voice clip came from. `references` and `image` are ids of images held. */
export type Provenance =
  | {
    readonly kind: "generated";
    readonly prompt: string;
    readonly references: readonly string[];
    readonly seed: number;
    readonly model: string;
  }
  | {
    readonly kind: "edited";
    readonly instruction: string;
    readonly references: readonly string[];
    readonly seed: number;
    readonly model: string;
  }
  | {
    readonly kind: "imported";
    readonly name?: string;
    readonly source_sheet_id?: SourceSheetId;
    readonly image?: string;
    readonly crop?: Crop;
  }
  | { readonly kind: "take"; readonly take_id: TakeId; readonly frame?: Frames; readonly line_id?: LineId };

/** One immutable image of a Tile, or one clip of a voice set. */
export interface ReferenceVersion {
  readonly id: VersionId;
  readonly set_id: ReferenceSetId;
  readonly tile_id: TileId;
  readonly file: MediaFile;
  /** Images only. */
  readonly width?: number;
  readonly height?: number;
  /** Voice clips only. */
  readonly frames?: Frames;
  readonly provenance: Provenance;
  /** The Job that made it. */
  readonly job_id?: JobId;
  readonly rehearsal?: boolean;
  readonly created_at: Timestamp;
}

/** An imported picture that Tiles are cropped from. */
export interface SourceSheet {
  readonly id: SourceSheetId;
  readonly name: string;
  /** The file exactly as it was supplied. */
  readonly original: MediaFile;
  /** The original's upright size, in which crops are measured. */
  readonly width: number;
  readonly height: number;
  /** For viewing and as a reference; smaller than a very large original. */
  readonly picture: Picture;
  readonly created_at: Timestamp;
}
