import { z } from "zod";
import { inspectImage } from "../../../media/image/mod.ts";
import { findShot, notFound } from "../../film/find.ts";
import { boardPanels } from "../../film/references/board.ts";
import type { Film } from "../../model/film.ts";
import type { Panel } from "../../model/panel.ts";
import type { Shot } from "../../model/shot.ts";
import type { Transaction } from "../../model/transaction.ts";
import { keepPicture } from "../../render/images/image_files.ts";
import { idArgument, pathArgument, textArgument } from "../arguments.ts";
import { ADDS, defineCommand, READS, SETS } from "../command.ts";

export interface BoardView {
  shot: string;
  panels: { id: string; caption: string; width: number; height: number }[];
}

const positionArgument = z.int().min(1).optional().describe("Its place on the Board, from 1");

export const getBoard = defineCommand({
  name: "get_board",
  title: "Read a Board",
  description: "A Shot's storyboard Panels, in order.",
  input: z.strictObject({ shot: idArgument }),
  hints: READS,
  filmmakerOnly: true,
  run: ({ shot }, { film }) => boardView(film, findShot(film, shot)),
});

export const addPanel = defineCommand({
  name: "add_panel",
  title: "Add a Panel",
  description: "Puts an image file on a Shot's Board, at the end unless given a position.",
  input: z.strictObject({
    shot: idArgument,
    path: pathArgument,
    caption: textArgument.optional(),
    position: positionArgument,
  }),
  hints: { ...ADDS, openWorldHint: true },
  filmmakerOnly: true,
  paths: { path: "read" },
  async run({ shot: typed, path, caption = "", position = Infinity }, context) {
    findShot(context.film, typed);
    await inspectImage(path);
    // Sketches are dark lines on nothing, so they are laid on white paper.
    const picture = await keepPicture(context.project, path, "panels", { matte: "#ffffff" });
    return context.edit((tx) => {
      const shot = findShot(tx.film, typed);
      const panel = tx.put("panels", { id: tx.newId("panel"), shot_id: shot.id, position: 0, caption, picture });
      place(tx, panel, position);
      tx.label(`Add a Panel to ${shot.label}`);
      return { panel: panel.id, ...boardView(tx.film, shot) };
    });
  },
});

export const updatePanel = defineCommand({
  name: "update_panel",
  title: "Change a Panel",
  description: "Sets a Panel's caption, or moves it along its Board.",
  input: z.strictObject({ panel: idArgument, caption: textArgument.optional(), position: positionArgument }),
  hints: SETS,
  filmmakerOnly: true,
  run: ({ panel: typed, caption, position }, context) =>
    context.edit((tx) => {
      const { panel, shot } = findPanel(tx.film, typed);
      if (caption !== undefined) tx.patch("panels", panel.id, { caption });
      if (position !== undefined) place(tx, panel, position);
      tx.label(`Change a Panel of ${shot.label}`);
      return boardView(tx.film, shot);
    }),
});

export const removePanel = defineCommand({
  name: "remove_panel",
  title: "Remove a Panel",
  description: "Takes a Panel off its Board. Undoable.",
  input: z.strictObject({ panel: idArgument }),
  hints: SETS,
  filmmakerOnly: true,
  run: ({ panel: typed }, context) =>
    context.edit((tx) => {
      const { panel, shot } = findPanel(tx.film, typed);
      tx.remove("panels", panel.id);
      tx.label(`Remove a Panel from ${shot.label}`);
      return boardView(tx.film, shot);
    }),
});

function boardView(film: Film, shot: Shot): BoardView {
  const panels = boardPanels(film, shot.id)
    .map(({ id, caption, picture: { width, height } }) => ({ id, caption, width, height }));
  return { shot: shot.label, panels };
}

function place(tx: Transaction, panel: Panel, position: number): void {
  const others = boardPanels(tx.film, panel.shot_id).filter(({ id }) => id !== panel.id);
  for (const [index, each] of others.toSpliced(position - 1, 0, panel).entries()) {
    if (each.position !== index + 1) tx.patch("panels", each.id, { position: index + 1 });
  }
}

function findPanel(film: Film, typed: string): { panel: Panel; shot: Shot } {
  const panel = film.panels.get(typed.trim().toLowerCase());
  const shot = film.shots.get(panel?.shot_id);
  if (panel && shot) return { panel, shot };
  throw notFound("Panel", typed, film.panels.all().map(({ id }) => id), "get_board");
}
