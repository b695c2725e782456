import type { Remedy } from "../../../notices/fix.ts";
import { defineNotices } from "../../../notices/notice.ts";
import type { Film } from "../../model/film.ts";
import type { Setup } from "../../model/setup.ts";
import { listSome } from "../wording.ts";
import { type Entity, ENTITY_NOUNS, type EntityKind, fullName } from "./entity.ts";
import type { Use, UseKind } from "./uses.ts";

/** How each use is worded, the call that ends it, and where in the window the first one is found. */
const USES: Readonly<Record<UseKind, { what: string; tool: string; link: (label: string) => Remedy }>> = {
  dialogue: { what: "the dialogue of Scene", tool: "merge_entities", link: toScene },
  cast: { what: "the cast of Scene", tool: "set_cast", link: toScene },
  heading: { what: "Scene", tool: "update_scene or merge_entities", link: toScene },
  setup: {
    what: "Setup",
    tool: "update_setup",
    link: (setup) => ({ label: `Go to Setup ${setup}`, place: { screen: "shots", setup } }),
  },
  slots: {
    what: "the Slot lists of Shot",
    tool: "update_shot",
    link: (shot) => ({ label: `Go to Shot ${shot}`, place: { screen: "shots", shot } }),
  },
  default_look: { what: "the default Look of", tool: "update_entity default_look", link: toEntity },
  folder: { what: "the folder of", tool: "update_entity folder", link: toEntity },
};

function toScene(scene: string): Remedy {
  return { label: `Go to Scene ${scene}`, place: { screen: "script", scene } };
}

function toEntity(name: string, entity = name): Remedy {
  return { label: `Go to ${name}`, place: { screen: "references", entity } };
}

interface Sought {
  readonly film: Film;
  readonly typed: string;
  /** What was wanted: "Entity", "Character or Look". */
  readonly noun: string;
  readonly found: readonly Entity[];
}

function listed({ film, found }: Sought, withIds: boolean): string[] {
  return found.map((entity) => {
    const name = `${ENTITY_NOUNS[entity.kind]} ${fullName(film, entity)}`;
    return withIds ? `${entity.id} (${name})` : `the ${name}`;
  });
}

export const entityNotices = defineNotices({
  entity_ambiguous: (sought: Sought) => ({
    agent: `More than one ${sought.noun} is "${sought.typed}". Give an id: ${listed(sought, true).join(", ")}.`,
    window: `“${sought.typed}” could be ${listed(sought, false).join(" or ")}. Choose one from the list.`,
  }),
  entity_of_other_kind: (sought: Sought) => ({
    agent: `"${sought.typed}" is ${listed(sought, true)[0]}, and a ${sought.noun} is needed. See list_entities.`,
    window: `That is ${listed(sought, false)[0]}, and a ${sought.noun} is needed.`,
  }),
  parent_unwanted: ({ kind }: { kind: EntityKind }) => ({
    agent: `A ${ENTITY_NOUNS[kind]} has no parent. Leave parent out.`,
    window: `A ${ENTITY_NOUNS[kind]} belongs to no Character or folder.`,
  }),
  parent_needed: ({ kind }: { kind: EntityKind }) => ({
    agent: `A ${ENTITY_NOUNS[kind]} belongs to a Character. Name them in parent.`,
    window: `A ${ENTITY_NOUNS[kind]} belongs to a Character. Add it on their page.`,
  }),
  not_from_a_line: () => ({
    agent: "Only a Character or a Prop is made from a Line. Leave from_line out.",
    window: "Only a Character or a Prop is made from a Line.",
  }),
  folder_inside_itself: ({ name, inner }: { name: string; inner: string }) => ({
    both: `${name} cannot go inside itself. Move ${inner} out of it first.`,
  }),
  look_unknown: ({ character, typed, looks }: { character: string; typed: string; looks: readonly string[] }) => ({
    agent: `${character} has no Look "${typed}". Valid: ${looks.join(", ")}.`,
    window: `${character} has no such Look. It may have been merged or deleted.`,
  }),
  field_of_other_kind: ({ kind, field, fields }: { kind: EntityKind; field: string; fields: readonly string[] }) => ({
    agent: `A ${ENTITY_NOUNS[kind]} has no ${field}. It has: ${fields.join(", ")}.`,
    window: `That cannot be set on a ${ENTITY_NOUNS[kind]}.`,
  }),
  entity_name_taken: ({ name, holder }: { name: string; holder: Entity }) => {
    const said = `"${name}" already means the ${ENTITY_NOUNS[holder.kind]} ${holder.name}`;
    return {
      agent: `${said} (${holder.id}). Choose another name, change that one with update_entity, or join the two with ` +
        "merge_entities.",
      window: `${said}. Choose another name, or merge the two.`,
      remedy: toEntity(holder.name, holder.id),
    };
  },
  entity_in_use: ({ entity, uses }: { entity: Entity; uses: readonly Use[] }) => {
    const said = `The ${ENTITY_NOUNS[entity.kind]} ${entity.name} cannot be deleted while it is in use`;
    const where = ({ kind, labels }: Use): string => `${USES[kind].what} ${listSome(labels)}`;
    return {
      agent: `${said}: ${uses.map((use) => `${where(use)} (change with ${USES[use.kind].tool})`).join("; ")}.`,
      window: `${said}: ${uses.map(where).join("; ")}.`,
      remedy: USES[uses[0].kind].link(uses[0].labels[0]),
    };
  },
  entity_unframed: ({ film, entity, setups }: { film: Film; entity: Entity; setups: readonly Setup[] }) => {
    const agent = "No Setup frames it yet, so no Take gets its picture. Add it to subjects with update_setup.";
    if (setups.length === 0) {
      const window = `No Shot is sent ${entity.name}. Tick it among the subjects of each Setup that shows it.`;
      return { agent, window, remedy: { label: "Go to the Shots", place: { screen: "shots" } } };
    }
    const scenes = listSome([...new Set(setups.map(({ scene_id }) => film.scenes.require(scene_id).number))]);
    const said = `The action of Scene ${scenes} names ${entity.name}, but no Shot there is sent its picture.`;
    const [{ label, subject_ids }] = setups;
    return {
      agent: `${said} Add it to subjects with update_setup.`,
      window: said,
      fix: { tool: "update_setup", arguments: { setup: label, subjects: [...subject_ids, entity.id] } },
      remedy: {
        label: `Add to Setup ${listSome(setups.map(({ label }) => label), 3)}`,
        call: { tool: "frame_entity", arguments: { entity: entity.id } },
      },
    };
  },
  framing_made_stale: ({ takes }: { takes: readonly string[] }) => ({
    both: `Made without it, and so stale: ${listSome(takes)}.`,
    remedy: { label: `Go to ${takes[0]}`, place: { screen: "dailies", take: takes[0] } },
  }),
});
