import { basename } from "node:path";
import type { MediaError } from "../../media/media_error.ts";
import { EDL_EVENTS } from "../../media/timeline/edl.ts";
import { mendedBy, type Place } from "../../notices/fix.ts";
import { defineNotices, type Words } from "../../notices/notice.ts";
import type { PlayedTake } from "../film/cut/mod.ts";
import { counted, listSome } from "../film/wording.ts";

const MOST_NAMED = 8;
const MOST_FILES_NAMED = 20;
/** As many as one call may name. */
const MOST_REBUILT = 5000;

const SMALLER = {
  package: {
    agent: `export less: fewer scenes, takes "circled", or codec "source"`,
    window: "export less: fewer Scenes, only circled Takes, or the picture as rendered",
  },
  movie: { agent: "render fewer scenes", window: "render fewer Scenes" },
};

interface Slates {
  readonly takes: readonly string[];
}

export const exportNotices = defineNotices({
  pick_up_unready: ({ takes }: Slates) => ({
    both: `${listSome(takes, MOST_NAMED)} cannot go in a pick-up, having no picture yet or no Shot any more.`,
  }),
  pick_up_narrowed: () => ({
    agent: "only_takes names the whole pick-up, so give neither scenes nor takes with it.",
    window: "A pick-up holds just the Takes that are chosen for it.",
  }),
  nothing_to_play: () => ({
    agent: "There is no action or dialogue to play. Choose other Scenes, or import a script with import_script.",
    window: "There is no action or dialogue to play. Choose other Scenes.",
  }),
  masters_missing: ({ missing, coming }: { missing: readonly PlayedTake[]; coming: boolean }) => {
    const takes = missing.map(({ take }) => take.label);
    const files = missing.slice(0, MOST_FILES_NAMED).map((each) =>
      `${each.take.label} (${each.rendition.master.path})`
    );
    const agent = `The Cut plays Takes whose files are missing or incomplete, ${missing.length} in all: ` +
      `${files.join(", ")}. `;
    const [has, it] = takes.length === 1 ? ["has lost its", "it"] : ["have lost their", "them"];
    const window = `${listSome(takes, MOST_NAMED)} ${has} video, which the Cut plays. `;
    if (coming) {
      return {
        agent: `${agent}They are in the queue to be made again. Wait for them with wait_for_jobs.`,
        window: `${window}The Queue is making ${it} again.`,
        remedy: { label: "Open the Queue", place: { screen: "queue" } },
      };
    }
    return {
      agent: `${agent}Put the files back, rebuild them with retry_takes, or mark the Takes NG with mark_takes.`,
      window: `${window}Put ${takes.length === 1 ? basename(missing[0].rendition.master.path) : "the files"} back ` +
        `from a backup, or rebuild ${it}, which takes GPU time.`,
      ...rebuild(takes),
    };
  },
  master_unreadable: ({ played: { take, rendition }, error }: { played: PlayedTake; error: MediaError }) => ({
    agent: `Take ${take.label} cannot be read. Put its file back, delete it and rebuild it with retry_takes, or mark ` +
      `it NG with mark_takes. (${error.message})`,
    window: `The video of ${take.label} is damaged. Put ${basename(rendition.master.path)} back from a backup, ` +
      "or delete that file and rebuild the Take.",
    remedy: { label: "Check the media", place: { screen: "settings", tab: "storage" } },
  }),
  no_room_to_export: (facts: { folder: string; needed: number; free: number; kind: keyof typeof SMALLER }) => {
    const lead = `This needs about ${gigabytes(facts.needed)} on the disk that holds ${facts.folder}, and ` +
      `${gigabytes(facts.free)} is free. Nothing was written. Free some space, or`;
    const { agent, window } = SMALLER[facts.kind];
    return {
      agent: `${lead} ${agent}.`,
      window: `${lead} ${window}.`,
      remedy: { label: "Open Storage", place: { screen: "settings", tab: "storage" } },
    };
  },
  export_name_taken: ({ path }: { path: string }) => ({ both: `${path} appeared during the export. Export again.` }),
  destination_is_file: ({ path }: { path: string }) => ({ both: `${path} is a file. Give a folder to export into.` }),
  destination_unwritable: ({ folder, error }: { folder: string; error: Error }) => {
    const isDenied = error instanceof Deno.errors.PermissionDenied;
    return {
      agent: `${folder} cannot be written to: ${
        isDenied ? "permission is denied" : error.message
      }. Give another folder.`,
      window: `${folder} cannot be written to${isDenied ? ": permission is denied" : ""}. Choose another folder.`,
    };
  },
  export_under_way: () => ({ both: "The same export is already under way." }),
  no_such_export: ({ name }: { name: string }) => ({ both: `There is no export named ${name}.` }),
  export_unfinished: ({ name }: { name: string }) => ({ both: `${name} is still being made. Wait, or cancel it.` }),
  export_gone: ({ path }: { path: string }) => ({ both: `${path} has been moved or deleted.` }),
  manifest_gone: ({ path }: { path: string }) => ({
    both:
      `${path} has no manifest to tell its own files from yours, so nothing was deleted. Open it and delete it there.`,
  }),
  others_files_kept: ({ path }: { path: string }) => ({
    both: `${path} holds files that the export did not make. They are still there.`,
  }),
});

/** What an editor should be told before trusting a package. A fix that would spend a night of GPU time is a link. */
export const packageNotices = defineNotices({
  cut_has_gaps: ({ places, scene }: { places: readonly string[]; scene: string }) => ({
    ...about("The Cut has gaps in", places, "Fill them with plan_coverage and queue_take."),
    remedy: { label: "Go to the first", place: { screen: "cut", scene } },
  }),
  cut_plays_stand_ins: ({ takes }: Slates) => ({
    both: about("The Cut plays rehearsal stand-ins", takes, "Render them on a real host.").agent,
    remedy: { label: "Set up a host", place: { screen: "settings", tab: "hosts" } },
  }),
  cut_plays_stale: ({ takes }: Slates) =>
    inDailies(takes, about("The Cut plays stale Takes", takes, "Renew them with reroll_takes.")),
  cut_plays_drafts: ({ takes }: Slates) =>
    inDailies(takes, about("The Cut plays drafts", takes, "Finish them with promote_takes.")),
  cut_plays_failed_checks: ({ takes }: Slates) =>
    inDailies(takes, about("The Cut plays Takes that failed a check", takes, "See get_takes.")),
  frame_held: ({ takes, scene }: Slates & { scene: string }) => ({
    ...about("The Performance outruns these Takes, so a frame is held", takes, "Cover it with a cutaway in set_cut."),
    remedy: { label: "Cover it with a cutaway", place: { screen: "cut", scene } },
  }),
  takes_left_out: ({ takes }: Slates) => ({
    ...about("Left out, since their files are missing or incomplete", takes, "Rebuild them with retry_takes."),
    ...rebuild(takes),
  }),
  pick_up_has_drafts: ({ takes }: Slates) =>
    inDailies(
      takes,
      about("The pick-up holds drafts", takes, "Wait for their finals, or order them with promote_takes."),
    ),
  picture_as_rendered: () => ({
    both: "The picture is as rendered, at mixed sizes. The free Resolve for Linux does not decode H.264.",
  }),
  edl_continues: () => ({
    both: `An EDL holds ${counted(EDL_EVENTS, "event")}, so the Cut goes on in further numbered .edl files.`,
  }),
});

function about(what: string, names: readonly string[], advice: string): { agent: string; window: string } {
  const window = `${what}: ${listSome(names, MOST_NAMED)}.`;
  return { agent: `${window} ${advice}`, window };
}

function inDailies([take]: readonly string[], words: Words): Words {
  const place: Place = { screen: "dailies", take };
  return { ...words, remedy: { label: "Open in Dailies", place } };
}

function rebuild(takes: readonly string[]): ReturnType<typeof mendedBy> {
  return mendedBy("Rebuild", "retry_takes", { takes: takes.slice(0, MOST_REBUILT), rebuild: true });
}

function gigabytes(bytes: number): string {
  return `${(bytes / 1e9).toFixed(1)} GB`;
}
