import { defineNotices, type Words } from "../../../notices/notice.ts";
import type { Line } from "../../model/line.ts";
import type { Scene } from "../../model/scene.ts";
import type { Shot } from "../../model/shot.ts";
import type { Take } from "../../model/take.ts";
import { goToLine, quoted } from "../quoted_line.ts";
import { counted, listSome, shortened } from "../wording.ts";

const MAX_NAMED = 12;

/** A Character of the film, and the cue that a draft gives them. */
export interface Renaming {
  readonly from: string;
  readonly to: string;
}

interface Excess {
  count: number;
  limit: number;
}

type Pairs = readonly (readonly { id: string; name: string }[])[];

/**
 * What is said of a draft. The window's words are in the present tense, since it shows them both before the import and
 * after it.
 */
export const importNotices = defineNotices({
  draft_too_long: ({ of, ...excess }: Excess & { of: "Scenes" | "paragraphs and speeches" }) => ({
    both: `${tooMany(excess, of)} Import each part into a Project of its own.`,
  }),
  draft_cue_too_long: ({ part, cue, ...excess }: Excess & { part: "cue" | "parenthetical"; cue: string }) => ({
    both: `${tooMany(excess, `characters in one ${part}`)} See "${cue.slice(0, 40)}": it may be action typed in the ` +
      "wrong style.",
  }),
  renamed_to_no_cue: ({ to, cues }: { to: string; cues: readonly string[] }) => ({
    agent: `Nobody called "${to}" speaks in this draft. In renamed_speakers, to is one of: ${listSome(cues)}.`,
    window: `Nobody called ${to} speaks in this draft.`,
  }),
  renamed_to_another: ({ from, to }: Renaming) => ({
    agent: `${to} is already another Character. If they are ${from}, import without this renaming, and join the two ` +
      "with merge_entities.",
    window: `${to} is already another Character. If they are ${from}, merge the two in References.`,
  }),

  another_film: () => ({
    agent: "No Scene of the earlier script is in this one, so all were omitted. If this is another film, undo, and " +
      "use create_project.",
    window: "This draft has no Scene of the earlier script, so it omits them all. If it is another film, give it a " +
      "Project of its own.",
  }),
  takes_restored: ({ takes }: { takes: readonly Take[] }) => ({
    agent: listed("These hidden Takes are back with their Shots", labels(takes), "get_takes says if any is stale."),
    window: `This draft brings back ${counted(takes.length, "hidden Take")}: ${listSome(labels(takes))}.`,
  }),
  shots_lost_lines: ({ shots }: { shots: readonly Shot[] }) => ({
    agent: listed(
      "These Shots lost all their Lines and were deleted, which hides their Takes",
      labels(shots),
      "get_takes lists them with hidden.",
    ),
    window: `This draft leaves no Lines for ${
      listSome(labels(shots))
    }, whose Takes are hidden until those Lines return.`,
  }),
  speakers_silenced: ({ names, likely }: { names: readonly string[]; likely: readonly Renaming[] }) => ({
    agent: listed(
      "These Characters no longer speak",
      names,
      "If one was renamed, import with renamed_speakers (after an undo, if this was no dry run), or merge the new " +
        "name into the old with merge_entities. Either keeps their references and Takes." +
        (likely.length > 0 ? ` Likely: ${JSON.stringify(likely.slice(0, MAX_NAMED))}.` : ""),
    ),
    window: `This draft has no Lines for ${
      listSome(names)
    }. If that is only a change of name, merge the two Characters.`,
    remedy: { label: "Go to References", place: { screen: "references", entity: names[0] } },
  }),
  marks_recast: ({ lines }: { lines: readonly Line[] }) => ({
    agent: listed(
      "These Lines have another speaker and keep their Performance marks",
      lines.map(({ id }) => id),
      "If that is another voice, import a pick-up for them with import_performance.",
    ),
    window: `${someLines(lines)} another speaker and the same recording. If that is another voice, import a pick-up.`,
    remedy: goToLine(lines[0]),
  }),
  new_lines_uncovered: ({ scenes }: { scenes: readonly Scene[] }) => {
    const plan = { tool: "plan_coverage", arguments: { scenes: scenes.slice(0, 5000).map(({ id }) => id) } };
    return {
      agent: listed("These Scenes have new Lines that no Shot covers", numbers(scenes), "Call plan_coverage."),
      window: `No Shot covers the new Lines in ${inScenes(scenes)}.`,
      fix: plan,
      remedy: { label: "Go to the Scene", place: { screen: "script", scene: scenes[0].number } },
    };
  },
  /** The Lines as they were. */
  spoken_text_cleared: ({ lines }: { lines: readonly Line[] }) => ({
    agent: listed(
      "These Lines changed, so their spoken_text was cleared",
      lines.map((line) => `${line.id} "${line.spoken_text}"`),
      "Set it again with update_lines.",
    ),
    window: "A changed Line loses its spoken text: " +
      `${listSome(lines.map((line) => `“${shortened(line.spoken_text!, 120)}”`))}.`,
    remedy: goToLine(lines[0]),
  }),
  subtitles_unspoken: ({ lines }: { lines: readonly Line[] }) => ({
    agent: listed(
      "These SUBTITLE Lines cannot be rendered yet",
      lines.map(({ id }) => id),
      "Give each a language and spoken_text with update_lines.",
    ),
    window: `${someLines(lines)} a subtitle, and cannot be rendered without a language and spoken text.`,
    remedy: goToLine(lines[0]),
  }),
  unknown_slugs: ({ slugs }: { slugs: ReadonlyMap<string, readonly Scene[]> }) => ({
    agent: listed(
      "The slug table lacks these time words, so their Scenes have the previous Scene's Lighting",
      [...slugs].map(([slug, scenes]) => `${slug} (Scene ${numbers(scenes).join(", ")})`),
      "Map each with update_lighting's slugs.",
    ),
    window: `No Lighting is set for ${listSome([...slugs.keys()])}, so the light in ` +
      `${inScenes([...slugs.values()].flat())} is only a guess.`,
    remedy: { label: "Go to the Scene", place: { screen: "script", scene: [...slugs.values()][0][0].number } },
  }),
  alike_characters: ({ pairs }: { pairs: Pairs }) => alike("These Characters may be one person", pairs),
  alike_locations: ({ pairs }: { pairs: Pairs }) => alike("These Locations may be one place", pairs),
  scenes_without_location: ({ scenes }: { scenes: readonly Scene[] }) => ({
    agent: listed("These Scenes name no Location", numbers(scenes), "Give one with update_scene, if they need it."),
    window: `No Location is named for ${inScenes(scenes)}.`,
    remedy: { label: "Go to the Scene", place: { screen: "script", scene: scenes[0].number } },
  }),
  scenes_keep_numbers: ({ scenes }: { scenes: readonly Scene[] }) => {
    const both = scenes.map((scene) => `${scene.script_number} is ${scene.number} here`);
    return {
      agent: listed(
        "These Scenes could not take the script's number, since labels are unique and never change",
        both,
        "Use the labels that get_script shows.",
      ),
      window: `Scene numbers are on the slates, so they never change or repeat. The script’s ${listSome(both)}.`,
    };
  },
});

function alike(subject: string, pairs: Pairs): Words {
  return {
    agent: listed(subject, pairs.map(([a, b]) => `${a.name} = ${b.name}`), "If so, call merge_entities."),
    window: listed(subject, pairs.map(([a, b]) => `${a.name} and ${b.name}`), "If so, merge them."),
    remedy: { label: "Go to References", place: { screen: "references", entity: pairs[0][1].id } },
  };
}

function listed(subject: string, items: readonly string[], fix: string): string {
  const shown = items.slice(0, MAX_NAMED).map((item) => shortened(item, 120));
  const more = items.length > MAX_NAMED ? `; and ${items.length - MAX_NAMED} more` : "";
  return `${subject}: ${shown.join("; ")}${more}. ${fix}`;
}

function tooMany({ count, limit }: Excess, what: string): string {
  return `The script has ${count.toLocaleString("en")} ${what} and the limit is ${limit.toLocaleString("en")}.`;
}

function someLines([first, ...rest]: readonly Line[]): string {
  return rest.length === 0 ? `${quoted(first)} has` : `${quoted(first)} and ${counted(rest.length, "other Line")} have`;
}

function inScenes(scenes: readonly Scene[]): string {
  return `${scenes.length === 1 ? "Scene" : "Scenes"} ${listSome(numbers(scenes))}`;
}

function numbers(scenes: readonly Scene[]): string[] {
  return scenes.map(({ number }) => number);
}

function labels(records: readonly { label: string }[]): string[] {
  return records.map(({ label }) => label);
}
