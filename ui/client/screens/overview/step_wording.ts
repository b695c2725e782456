import type { NextStep } from "../../../../core/commands/call_sheet/next_step.ts";
import { addressOf } from "../../parts/addresses.ts";
import { plainWords } from "../../parts/plain_words.ts";

export interface Link {
  label: string;
  href: string;
}

/** A step of the call sheet as the filmmaker meets it. */
export interface Offer {
  text: string;
  /** Sends the step's call. */
  button?: string;
  /** The call uses a GPU to make these, so it is tried dry and confirmed first. */
  spendsOn?: string;
  /** The screen where the step can be judged, or done by hand. */
  link?: Link;
}

const REFERENCES: Link = { label: "Open References", href: "/references" };
const QUEUE: Link = { label: "Open the Queue", href: "/queue" };
const SCRIPT: Link = { label: "Open the script", href: "/script" };

/** By tool. Each `text` follows the call sheet's own first clause, which gives the count. */
const OFFERS: Readonly<Record<string, Offer>> = {
  get_script: { text: "Bring one back to carry on.", link: SCRIPT },
  plan_coverage: {
    text: "Planning gives each a master and a single on every speaker. It uses no GPU time.",
    button: "Plan the coverage",
  },
  generate_tile: {
    text: "They are drawn from their descriptions, or you can drop in your own.",
    button: "Generate the pictures",
    spendsOn: "picture",
    link: REFERENCES,
  },
  lock_reference_set: {
    text: "Takes are made from locked pictures only.",
    button: "Lock the references",
    link: { ...REFERENCES, label: "Look first" },
  },
  list_entities: { text: "Describe them for a better likeness.", link: REFERENCES },
  queue_take: { text: "Each gets one draft.", button: "Render the Takes", spendsOn: "draft Take" },
  reroll_takes: {
    text: "Dailies say why. Re-roll them, or keep them there.",
    button: "Re-roll stale Takes",
    spendsOn: "new Take",
  },
  retry_takes: {
    text: "The Queue says why.",
    button: "Try them again",
    spendsOn: "Job",
    link: QUEUE,
  },
  promote_takes: { text: "A final keeps its draft's performance.", button: "Promote to finals", spendsOn: "final" },
  view_take: { text: "Keep the good ones and mark the rest NG." },
  wait_for_jobs: { text: "You can close this window; rendering carries on.", link: QUEUE },
  control_queue: { text: "The queue is paused.", button: "Resume the queue", link: QUEUE },
  get_queue: { text: "The Queue says why, and what you can do.", link: QUEUE },
  get_preflight: { text: "No host can take them.", link: { label: "Check the hosts", href: "/settings/hosts" } },
  export_edit_package: {
    text: "The Edit package opens in Resolve, cut as it is here.",
    button: "Export for Resolve",
    link: { label: "Watch the Cut", href: "/cut" },
  },
};

/** These stand alone, because the call sheet's first clause names a tool or an argument. */
const WHOLE_OFFERS: Readonly<Record<string, Offer>> = {
  import_script: { text: "Everything starts from the screenplay. Drop it in, or choose its file." },
  update_project: {
    text: "The film has no style. Give it one, and its aspect ratio, before any picture is made.",
    link: { label: "Set the look", href: "/settings/project" },
  },
  view_image: { text: "There are new pictures, which no Take will use until they are locked.", link: REFERENCES },
};

export function offerFor(step: NextStep): Offer {
  if (step.tool in WHOLE_OFFERS) return WHOLE_OFFERS[step.tool];
  const known = OFFERS[step.tool];
  // Anything else is the fix for one Shot's refusal, which is best chosen with the Shot in view.
  if (!known || step.needs) return { text: plainWords(step.why), link: placeOf(step) };
  // What follows the first clause tells an agent which tool to call.
  const [fact] = step.why.split(/[.;:](?:\s|$)/);
  return { ...known, text: `${fact}. ${known.text}`, link: known.link ?? takeLink(step) };
}

function takeLink({ arguments: { takes } }: NextStep): Link | undefined {
  return Array.isArray(takes) ? { label: "Watch in Dailies", href: addressOf.take(takes[0]) } : undefined;
}

function placeOf({ arguments: { shot, owner } }: NextStep): Link {
  if (typeof shot === "string") return { label: `Open Shot ${shot}`, href: addressOf.shot(shot) };
  return owner ? REFERENCES : SCRIPT;
}
