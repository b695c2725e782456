import type { StripScene } from "../../../../core/commands/call_sheet/get_film_strip.ts";

export const SCENE_GAP = 10;

/** The largest at which the whole film fits is used. A film too long for any scrolls, at the last. */
const PICTURE_HEIGHTS = [200, 180, 160, 140, 120, 104, 88, 76];
const MIN_SCENE_WIDTH = 112;
/** A Scene of average length is this many pictures wide. */
const AVERAGE_FRAMES = { short: 3.6, long: 1.4 };
const SHORT_FILM_SCENES = 12;

export interface PlacedScene {
  scene: StripScene;
  width: number;
  /** How many pictures fit across it. */
  frames: number;
}

export interface StripArea {
  width: number;
  height: number;
  aspect: number;
  captionHeight: number;
}

/** Wraps the Scenes into rows, each as wide as it is long, but never too narrow to read. */
export function layStrip(
  scenes: readonly StripScene[],
  area: StripArea,
): { rows: PlacedScene[][]; pictureHeight: number } {
  const fits = (height: number): boolean =>
    rowsAt(height, scenes, area).length * (height + area.captionHeight) <= area.height;
  const pictureHeight = PICTURE_HEIGHTS.find(fits) ?? PICTURE_HEIGHTS.at(-1)!;
  return { rows: rowsAt(pictureHeight, scenes, area), pictureHeight };
}

function rowsAt(pictureHeight: number, scenes: readonly StripScene[], area: StripArea): PlacedScene[][] {
  const pictureWidth = pictureHeight * area.aspect;
  const averageSeconds = scenes.reduce((sum, scene) => sum + scene.seconds, 0) / scenes.length || 1;
  const averageWidth = Math.max(pictureWidth, MIN_SCENE_WIDTH) *
    AVERAGE_FRAMES[scenes.length <= SHORT_FILM_SCENES ? "short" : "long"];

  const rows: { scene: StripScene; width: number }[][] = [];
  let room = 0;
  for (const scene of scenes) {
    const width = Math.min(area.width, Math.max(MIN_SCENE_WIDTH, averageWidth * scene.seconds / averageSeconds));
    // A Scene that nearly fits is squeezed in, which strays less from true lengths than stretching the rest would.
    if (width / 2 > room) {
      rows.push([]);
      room = area.width;
    }
    rows.at(-1)!.push({ scene, width });
    room -= width + SCENE_GAP;
  }

  return rows.map((row) => {
    const toFill = (area.width - SCENE_GAP * (row.length - 1)) / row.reduce((sum, { width }) => sum + width, 0);
    const isRagged = row.length === 1 || (row === rows.at(-1) && toFill > 1.2);
    const scale = isRagged ? 1 : toFill;
    return row.map(({ scene, width }) => ({
      scene,
      width: width * scale,
      frames: Math.max(1, Math.round(width * scale / pictureWidth)),
    }));
  });
}
