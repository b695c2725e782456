import { mendedBy, type Remedy } from "../../../notices/fix.ts";
import { defineNotices, type Notice, quoting, type Words } from "../../../notices/notice.ts";
import type { FailureCause, JobFailure } from "../../model/job.ts";

const HOSTS: Remedy = { label: "Check the hosts", place: { screen: "settings", tab: "hosts" } };
const RESUME = mendedBy("Resume", "control_queue", { action: "resume" });

interface HostFault {
  readonly host: string;
  readonly cause: Notice;
}

/** An agent reads it in a host's row, so its wording is the rest of a sentence that starts with the host's name. */
function ofHost(host: string, what: string): Words {
  return { agent: what, window: `${host} ${what}.` };
}

function because({ host, cause }: HostFault, what: string): Words {
  return { agent: `${what} (${cause.message})`, window: `${host} ${what}. ${cause.text}` };
}

/** Why a host is given no work, or cannot take one Job. */
export const troubleNotices = defineNotices({
  preflight_timed_out: ({ host }: { host: string }) => ({ both: `${host} did not answer in time.` }),
  host_offline: (fault: HostFault) => ({ ...because(fault, "is offline"), remedy: HOSTS }),
  host_refusing: (fault: HostFault) => because(fault, "refuses us"),
  host_unreachable_by_work: (fault: HostFault) => because(fault, "answers, but no work gets through to it"),
  host_unreadable: (fault: HostFault) => because(fault, "does not say how its renders stand"),
  host_disk_full: (fault: HostFault) => because(fault, "has a full disk"),
  host_keeps_failing: (fault: HostFault & { count: number }) =>
    because(fault, `failed ${fault.count} Jobs in a row in the same way`),
  host_set_aside: (why: Notice) => ({
    agent: `${why.message}, and is set aside until control_queue resume`,
    window: `Set aside until you try it again. ${why.text}`,
    ...RESUME,
  }),
  host_stuck: (host: string) => ofHost(host, "goes on with a render that it was told to stop, and needs a restart"),
  host_only_rehearses: (host: string) => ofHost(host, "makes only stand-ins, and this Job is for a real host"),
  host_is_real: (host: string) => ofHost(host, "is a real host, and an input of this Job is rehearsal media"),
  host_not_reached: (fault: HostFault) => because(fault, "could not be sent it"),
  host_not_ready: ({ host, lacks }: { host: string; lacks: readonly Notice[] }) => ({
    agent: `is not ready: ${lacks.map(({ message }) => message).join("; ")}`,
    window: `${host} is not ready: ${lacks.map(({ text }) => text).join(" ")}`,
    remedy: HOSTS,
  }),
  host_lists_no_models: (cause: Notice) => quoting(cause, (said) => `It does not list its models: ${said}`),
});

/** A host's trouble as a sentence of its own, and what follows from it. */
function troubled({ host, cause }: HostFault, then: string): Words {
  return { agent: `${host} ${cause.message}. ${then}`.trim(), window: `${cause.text} ${then}`.trim() };
}

/** Why a Job is not being worked on. */
export const waitingNotices = defineNotices({
  no_host: () => ({
    agent: "No host is set up. Start Second Unit with --comfy URL, or with --rehearsal for stand-in media, " +
      "or add a host in App settings.",
    window: "No host is set up. Add a ComfyUI host, or turn rehearsal on for stand-in media.",
    remedy: { ...HOSTS, label: "Add a host" },
  }),
  no_able_host: (obstacles: readonly HostFault[]) => ({
    agent: `No host can take it: ${obstacles.map(({ host, cause }) => `${host} ${cause.message}`).join("; ")}.`,
    window: `No host can take it. ${obstacles.map(({ cause }) => cause.text).join(" ")}`,
    remedy: HOSTS,
  }),
  queue_is_paused: (why: Notice) => ({
    agent: `The queue is paused: ${why.message}`,
    window: "The queue is paused.",
    ...RESUME,
  }),
  its_turn: () => ({ both: "Waiting its turn." }),
  its_turn_here: () => ({ both: "Waiting its turn on this machine." }),
  after_setback: (cause: Notice) => quoting(cause, (said) => `Waiting to try again after: ${said}`),
  after_snag: (cause: Notice) => quoting(cause, (said) => `Trying again after: ${said}`),
  host_resting: (host: string) => ({ both: `${host} is busy or dropped a request, and is asked again in a moment.` }),
  being_uploaded: (host: string) => ({ both: `Being uploaded to ${host}.` }),
  next_on_host: (host: string) => ({ both: `Next on ${host}.` }),
  not_started: (host: string) => ({
    both: `Sent to ${host}, which has not started it; it may have other people's work ahead.`,
  }),
  submit_unanswered: ({ host, cause }: { host: string; cause?: Notice }) => {
    const both = `${host} has not said that it has the Job, which is sent again unless it arrives late.`;
    return cause ? quoting(cause, (said) => `${both} ${said}`) : { both };
  },
  render_unreadable: ({ host, cause }: HostFault) =>
    quoting(cause, (said) =>
      `${host} does not say how the render stands (${said}). ` +
      "It is asked again and again. To give the render up, cancel the Job and retry it."),
  stranded: (fault: HostFault & { hasOtherHost: boolean }) =>
    troubled(
      fault,
      fault.hasOtherHost
        ? "Unless it is soon back, another host takes the Job."
        : "The Job carries on when it is back.",
    ),
  project_closed: () => ({ both: "The Project was closed; its Jobs go on when it is opened." }),
  job_failed: ({ label, cause }: { label: string; cause: Notice }) =>
    quoting(cause, (said) => `${label} failed: ${said}`),
});

/** Why the whole queue is paused. */
export const pauseNotices = defineNotices({
  paused_by_hand: (caller: string) => ({
    agent: `Paused by the ${caller}. Resume with control_queue.`,
    window: caller === "agent" ? "Your agent paused the queue." : "You paused the queue.",
    ...RESUME,
  }),
  paused_by_fault: (cause: Notice) => ({
    agent: `${cause.message} Once that is put right, resume with control_queue.`,
    window: `The queue paused itself. ${cause.text}`,
    ...RESUME,
  }),
  only_host_failing: (fault: HostFault) => troubled(fault, ""),
  /** Format 1 kept only the agent's sentence. */
  paused_earlier: (agent: string) => ({ agent, window: "The queue was left paused.", ...RESUME }),
});

const ADVICE: Readonly<Partial<Record<FailureCause, string>>> = {
  lost: "It may be what brings the host down: read the host's log, and try a shorter Shot or a smaller canvas.",
  out_of_memory: "Try a shorter Shot, fewer references, or a profile with a smaller canvas.",
  stalled: "A render that stalls is usually short of VRAM: try a shorter Shot or a smaller canvas.",
};

/** Why an attempt or a Job failed. */
export const failureNotices = defineNotices({
  gave_up: ({ last, cause, tries }: { last: Notice; cause: FailureCause; tries: number }) =>
    quoting(
      last,
      (said) => [said, tries > 1 && `This happened ${tries} times.`, ADVICE[cause]].filter(Boolean).join(" "),
    ),
  render_stalled: ({ minutes, step }: { minutes: number; step?: number }) => ({
    both: `The render made no progress for ${minutes} min${step ? ` after step ${step}` : ""}.`,
  }),
  render_lost: () => ({
    both: "The host has no record of the render and no output from it, as happens when it crashes or restarts.",
  }),
  downs_host: ({ host, times }: { host: string; times: number }) => ({
    both: `${host} went down ${times} times just as it was being sent this Job. ${ADVICE.lost}`,
  }),
  no_master: (cause: Notice) =>
    quoting(cause, (said) => `The render came home but could not be made a master: ${said}`),
  not_fetched: (cause: Notice) =>
    quoting(
      cause,
      (said) => `The render finished but could not be fetched: ${said} A retry fetches it without rendering again.`,
    ),
  input_unreadable: (cause: Notice) => quoting(cause, (said) => `An input could not be read: ${said}`),
  disk_in_the_way: ({ fault, said }: { fault: string; said: string }) => ({ both: `${fault}. (${said})` }),
  system_error: (said: string) => ({ both: said }),
  /** Format 1 kept only the agent's sentence, which for a missing input names tools and Jobs. */
  failed_earlier: ({ cause, message }: JobFailure) => ({
    agent: message,
    window: cause === "missing_input" ? "A file or picture that it is made from was missing." : message,
  }),
});
