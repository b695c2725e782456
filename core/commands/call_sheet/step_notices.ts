import type { Place, Remedy } from "../../../notices/fix.ts";
import { defineNotices } from "../../../notices/notice.ts";
import { quoted } from "../../film/quoted_line.ts";
import { type OfSet, type OfSets, titlesOf } from "../../film/references/set_notices.ts";
import { setTitle } from "../../film/references/sets.ts";
import { counted } from "../../film/wording.ts";
import type { Line } from "../../model/line.ts";
import type { Shot } from "../../model/shot.ts";
import type { Take } from "../../model/take.ts";
import { said } from "./said.ts";

const REFERENCES = link("Open References", { screen: "references" });

/** The first of some Takes, and how many there are. `named` of them are in the step's call. */
export interface SomeTakes {
  readonly count: number;
  readonly first: Take;
  readonly named?: number;
}

/** Why each step from script to package is on the call sheet. */
export const steps = defineNotices({
  start_project: () => ({
    agent: "No Project is open. Start one, in this or any new folder, or use open_project.",
    window: "No Project is open. Start one, or open another.",
  }),
  project_gone: () => ({ both: "Nothing can be saved until the Project is put back, or opened where it is." }),
  no_script: () => ({
    agent: "Import the screenplay (Fountain, Final Draft, Fade In, PDF, Word or Markdown) by its absolute path.",
    window: "Everything starts from the screenplay. Drop it in, or choose its file.",
  }),
  all_omitted: () => ({
    agent: "Every Scene is omitted: see update_scene.",
    window: "Every Scene is omitted. Bring one back to carry on.",
    remedy: link("Open the script", { screen: "script" }),
  }),
  uncovered_scenes: (count: number) =>
    said(`${counted(count, "Scene")} with Lines that no Shot covers.`, {
      agent: "This also casts who the action names, and costs no GPU time.",
      window: "Planning gives them Shots, and uses no GPU time.",
    }),
  empty_sets: ({ count, bare }: { count: number; bare: number }) =>
    said(`${counted(count, "Reference set")} with no pictures.`, {
      agent: "Generate, or use import_tile_image." +
        (bare > 0 ? ` ${bare} would be drawn from the name alone: describe them first with update_entity.` : ""),
      window: "They are drawn from their descriptions, or you can drop in your own.",
      remedy: REFERENCES,
    }),
  unlocked_sets: (count: number) => ({
    agent: `${
      counted(count, "Reference set")
    } with no lock; only locks feed production. Look first with view_image: see optional.`,
    window: `${counted(count, "Reference set")} with no lock. Takes are made from locked pictures only.`,
    remedy: { ...REFERENCES, label: "Look first" },
  }),
  long_shots: (count: number) => ({
    both: `${counted(count, "Shot")} in the Cut longer than the model can render. Splitting uses no GPU time.`,
  }),
  missing_keyframes: ({ count, model }: { count: number; model: string }) => ({
    both: `${counted(count, "Shot")} in the Cut with no start Keyframe, which is how ${model} is shown the locked ` +
      "faces and places.",
  }),
  redraw_keyframes: (count: number) => ({
    both: `${
      counted(count, "Keyframe")
    } older than the lock would put the old likeness in Takes. Make them again first.`,
  }),
  missing_takes: (count: number) =>
    said(`${counted(count, "Shot")} in the Cut with no Take.`, {
      agent: "Each costs GPU minutes: dry_run estimates. until_good retakes what fails a check, within max_hours.",
      window: "Each gets one draft.",
    }),
  stale_takes: ({ count, first }: SomeTakes) =>
    said(`The Cut plays ${counted(count, "stale Take")}.`, {
      agent: "Re-roll, or keep with mark_takes accept_stale.",
      window: "Dailies say why. Re-roll, or keep what you have there.",
      remedy: watch(first),
    }),
  lock_recast: (facts: OfSets) => ({
    both: `New words have new pictures: ${titlesOf(facts)}. Look at them and lock them before any re-roll.`,
    remedy: { ...REFERENCES, label: "Look first" },
  }),
  keep_likeness: ({ film, set, count, first }: OfSet & SomeTakes) =>
    said(`Or keep the likeness of ${setTitle(film, set)}, and re-roll ${counted(count, "stale Take")} with it.`, {
      agent: "mark_takes accept_stale keeps them at no cost.",
      window: "Keeping what you have, in Dailies, costs nothing.",
      remedy: watch(first),
    }),
  redraw_keyframe: ({ shot, anchor, isOwn }: { shot: Shot; anchor: string; isOwn: boolean }) =>
    said(
      `The ${anchor} Keyframe of Shot ${shot.label} is older than the lock, and would put the old likeness in a Take.`,
      {
        agent: isOwn
          ? "It was chosen or made by hand: generate another and choose it, or remove it."
          : "Make it again first.",
        window: isOwn ? "It was chosen or made by hand: choose another, or remove it." : "Make it again first.",
        remedy: link(`Open Shot ${shot.label}`, { screen: "shots", shot: shot.label }),
      },
    ),
  lost_takes: ({ count, first }: SomeTakes) =>
    said(`The Cut plays ${counted(count, "Take")} whose video is missing or cut short.`, {
      agent: "Put the files back (get_takes gives their paths), or render them again, which costs GPU minutes.",
      window: "Put the files back if you have them, or render them again.",
      remedy: watch(first),
    }),
  lost_for_good: ({ count, first }: SomeTakes) =>
    said(`The Cut plays ${counted(count, "Take")} whose video is missing, and cannot be rendered again here.`, {
      agent: "Put the files back, or mark NG so that the Shot plays or gets another Take.",
      window: "Put the files back, or mark NG so that the Shot plays or gets another Take.",
      remedy: watch(first),
    }),
  ready_to_export: ({ gaps, stale }: { gaps: number; stale: number }) => {
    const lead = gaps > 0
      ? `Export, with cards for ${counted(gaps, "Shot")} with no Take.`
      : "The Cut is rendered. Export it.";
    const agent = stale > 0 ? `${lead} It still plays ${counted(stale, "stale Take")}.` : lead;
    return {
      agent,
      window: `${agent} The Edit package opens in Resolve, cut as it is here.`,
      remedy: link("Watch the Cut", { screen: "cut" }),
    };
  },
});

/** What would make the film better, and takes judgement. */
export const advice = defineNotices({
  no_style: () => ({
    agent: "The film has no style. Give it one, its aspect_ratio and its default_profile (the video model) before " +
      "Shots are planned or pictures made.",
    window: "The film has no style. Give it one, and its aspect ratio, before any picture is made.",
    remedy: link("Set the look", { screen: "settings", tab: "project" }),
  }),
  script_descriptions: (names: readonly string[]) =>
    said(`The script describes ${names.join(", ")}, who would otherwise be drawn from a name alone.`, {
      agent: "This takes its words as they are: keep only what holds for the whole film.",
      window: "Each one's page offers its words.",
      remedy: REFERENCES,
    }),
  planned_by_rule: () =>
    said("The Shots were planned by rule, and none is rendered yet.", {
      agent: "Read each Scene's shot list, improve it and send it back.",
      window: "Read each Scene's shot list while changing it costs nothing.",
      remedy: { label: "Go to the Script", place: { screen: "script" } },
    }),
  undescribed_sets: (count: number) =>
    said(`${counted(count, "Reference set")} would be drawn from a name alone.`, {
      agent: "See what lacks a description, and give it with update_entity.",
      window: "Describe them for a better likeness.",
      remedy: REFERENCES,
    }),
  mute_dialogue: ({ count, model, scene }: { count: number; model: string; scene: string }) => ({
    both: `${model} makes no sound, so ${counted(count, "Shot")} with dialogue will be mute, from Scene ${scene} on. ` +
      "Give each such Scene a Performance before its Takes, and the lips follow it.",
    remedy: link("Add a Performance", { screen: "script", scene }),
  }),
  new_pictures: (count: number) => ({
    agent: `${
      counted(count, "Reference set")
    } with new pictures that production will not use until lock_reference_set.`,
    window: "There are new pictures, which no Take will use until they are locked.",
    remedy: REFERENCES,
  }),
  unshot_keyframes: (count: number) =>
    said(`${counted(count, "Shot")} will start from a Keyframe.`, {
      agent: "Look first: edit_keyframe costs far less than a Take.",
      window: "Look first: changing one costs far less than a Take.",
      remedy: link("Go to the Shots", { screen: "shots" }),
    }),
  music_cued: ({ line, scene }: { line: Line; scene: string }) => ({
    both: `Scene ${scene} cues ${quoted(line)}, and no music starts there.`,
    remedy: { label: "Add it in the Cut", place: { screen: "cut", scene } },
  }),
  rerolls_failed: (takes: SomeTakes) =>
    said(
      `${counted(takes.count, "re-roll")} failed a check, and the Cut still plays the stale circled or pinned Take.`,
      {
        agent: `Re-roll again, then pin the good one.${partly(takes)}`,
        window: "Re-roll again, then pin the good one.",
        remedy: watch(takes.first),
      },
    ),
  rerolls_passed_over: (takes: SomeTakes) =>
    said(`${counted(takes.count, "re-roll")} not in the Cut, which still plays the stale circled or pinned Take.`, {
      agent: `Look, then pin or NG each with mark_takes.${partly(takes)}`,
      window: "Pin the good ones and mark the rest NG.",
      remedy: watch(takes.first),
    }),
  failed_checks: (takes: SomeTakes) =>
    said(`The Cut plays ${counted(takes.count, "Take")} that failed a check. Mark NG to have the Shot queued again.`, {
      agent: partly(takes).trim(),
      window: "",
      remedy: watch(takes.first),
    }),
  unjudged_takes: (takes: SomeTakes) =>
    said(`${counted(takes.count, "Take")} in the Cut not yet judged.`, {
      agent: `Look, then circle or NG with mark_takes.${partly(takes)}`,
      window: "Keep the good ones and mark the rest NG.",
      remedy: watch(takes.first),
    }),
  approved_drafts: (takes: SomeTakes) =>
    said(`${counted(takes.count, "approved Take")} in the Cut with no final.`, {
      agent: `Leave out dry_run to spend the GPU time.${partly(takes)}`,
      window: `A final keeps its draft's performance.${partly(takes)}`,
      remedy: watch(takes.first),
    }),
});

function link(label: string, place: Place): Remedy {
  return { label, place };
}

function watch({ label }: Take): Remedy {
  return link("Watch in Dailies", { screen: "dailies", take: label });
}

function partly({ count, named = count }: SomeTakes): string {
  return count > named ? ` These are the first ${named}.` : "";
}
