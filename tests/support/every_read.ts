import type { ReadyCall } from "../../notices/fix.ts";
import type { Film } from "../../core/model/film.ts";

/** The agent's reads that between them show a whole film, pictures aside. `most` bounds each kind of record. */
export function everyRead(film: Film, most = Infinity): ReadyCall[] {
  const each = (tools: string[], name: string, ...tables: { all(): readonly { id: string }[] }[]): ReadyCall[] =>
    tables.flatMap((table) => table.all().slice(0, most))
      .flatMap(({ id }) => tools.map((tool) => ({ tool, arguments: { [name]: id } })));
  const whole = ["get_status", "get_project", "get_history", "get_script", "list_entities", "get_queue", "get_takes"];
  const ofScene = ["get_script", "get_coverage", "get_performance", "get_reference_sets", "get_takes"];
  const owners = [film.characters, film.looks, film.wardrobe_items, film.locations, film.props];
  return [
    ...whole.map((tool) => ({ tool, arguments: {} })),
    { tool: "get_takes", arguments: { hidden: true } },
    ...each(ofScene, "scene", film.scenes),
    ...each(["get_animatic"], "scene", { all: () => film.scenes.all().filter((scene) => !scene.omitted) }),
    ...each(["get_shot"], "shot", film.shots),
    ...each(["get_entity"], "entity", ...owners, film.location_folders),
    ...each(["get_reference_sets"], "owner", ...owners),
  ];
}
