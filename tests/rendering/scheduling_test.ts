import { expect } from "expect";
import * as fc from "fast-check";
import type { Job, JobFailure } from "../../core/model/job.ts";
import type { Timing } from "../../core/model/timing.ts";
import { troubleNotices } from "../../core/render/queue/queue_notices.ts";
import { forecast, measuredLength, withSample } from "../../core/render/queue/rules/estimates.ts";
import { afterSetback, isFailureRun } from "../../core/render/queue/rules/failure_policy.ts";
import { planHandOvers } from "../../core/render/queue/rules/hand_over_plan.ts";
import type { HostView, RenderView } from "../../core/render/queue/rules/host_view.ts";
import { byRank, moveJobs, nextJob, SWAP_SAVING_REACH } from "../../core/render/queue/rules/job_order.ts";
import { Watchdog } from "../../core/render/queue/hosts/watchdog.ts";

const MINUTE = 60_000;

function job(rank: number, recipe = "draft", fields: Partial<Job> = {}, size = 100): Job {
  const work = { kind: "take", take: "take_1", shot: "shot_1", rendition: "draft", recipe, size } as const;
  return { id: `job_${rank}`, work, state: "queued", rank, attempts: [], queued_at: "", ...fields };
}

function host(name: string, fields: Partial<HostView> = {}): HostView {
  const lacks = new Map([["draft", []], ["final", []]]);
  const idle = { resting: false, unsendable: new Map(), renders: [] };
  return { name, rehearsal: false, jobsAtOnce: 1, health: "online", lacks, ...idle, ...fields };
}

function render(job: Job, phase: RenderView["phase"]): RenderView {
  return { key: `key of ${job.id}`, job, phase, leaving: false, chosenAfter: "draft" };
}

function plan(hosts: HostView[], unsent: Job[]): { send: string[]; withdraw: string[] } {
  const { send, withdraw } = planHandOvers({ hosts, unsent, mayStart: (job) => !job.held });
  return { send: send.map(({ job, host }) => `${job.id} → ${host.name}`), withdraw };
}

Deno.test("every idle host gets a Job before any is lined up behind a busy one", () => {
  const busy = host("a", { renders: [render(job(1), "running")] });
  expect(plan([busy, host("b")], [job(2), job(3), job(4)]).send).toEqual(["job_2 → b", "job_3 → a"]);
});

Deno.test("a host that renders three at once is given four, and no more", () => {
  const renders = [1, 2, 3].map((rank) => render(job(rank), "running"));
  expect(plan([host("a", { jobsAtOnce: 3, renders })], [job(5)]).send).toEqual(["job_5 → a"]);
  const full = host("a", { jobsAtOnce: 3, renders: [...renders, render(job(4), "waiting")] });
  expect(plan([full], [job(5)])).toEqual({ send: [], withdraw: [] });
});

Deno.test("each Job goes to a host that has its models, and rather to one that has them loaded", () => {
  const draftsOnly = host("a", { lacks: new Map([["draft", []], ["final", ["a LoRA"]]]) });
  expect(plan([draftsOnly, host("b")], [job(1, "final"), job(2)]).send).toEqual(["job_2 → a", "job_1 → b"]);
  const hosts = [host("a", { loadedRecipe: "draft" }), host("b", { loadedRecipe: "final" })];
  expect(plan(hosts, [job(1, "final")]).send).toEqual(["job_1 → b"]);
});

Deno.test("rehearsal is no fallback for a real host that is offline", () => {
  const hosts = [
    host("real", { health: "offline", trouble: troubleNotices.host_stuck("real") }),
    host("rehearsal", { rehearsal: true }),
  ];
  expect(plan(hosts, [job(1)]).send).toEqual([]);
});

Deno.test("a Job jumps a short way to save a model swap, but never past one placed by hand", () => {
  expect(nextJob([job(1, "final"), job(2)], "draft")?.id).toBe("job_2");
  expect(nextJob([job(1, "final"), job(2 + SWAP_SAVING_REACH)], "draft")?.id).toBe("job_1");
  expect(nextJob([job(1, "final", { placed: true }), job(2)], "draft")?.id).toBe("job_1");
  expect(nextJob([job(1, "final"), job(2, "draft", { placed: true })], "draft")?.id).toBe("job_1");
});

Deno.test("one Job put first calls back one lined-up Job, however many hosts there are", () => {
  const hosts = ["a", "b", "c"].map((name, index) =>
    host(name, { renders: [render(job(10 + index), "running"), render(job(20 + index), "waiting")] })
  );
  expect(plan(hosts, [job(30)]).withdraw).toEqual([]);
  expect(plan(hosts, [job(1), job(30)]).withdraw).toHaveLength(1);
});

Deno.test("a lined-up Job is called back for a host that has run out of work", () => {
  const slow = host("slow", { renders: [render(job(1), "running"), render(job(2), "waiting")] });
  expect(plan([slow, host("fast")], []).withdraw).toEqual(["key of job_2"]);
});

Deno.test("a host is never sent a Job that it may still have", () => {
  const attempts = [{ key: "k", host: "a", sent_at: "", standing: "given_back" as const }];
  expect(plan([host("a"), host("b")], [job(1, "draft", { attempts })]).send).toEqual(["job_1 → b"]);
});

Deno.test("a Job that ran out of memory is tried on another host, and is not lined up", () => {
  const again = job(1, "draft", { setbacks: [{ cause: "out_of_memory", message: "", host: "a" }] });
  expect(plan([host("a"), host("b")], [again]).send).toEqual(["job_1 → b"]);
  expect(plan([host("a")], [again]).send).toEqual(["job_1 → a"]);
  expect(plan([host("a", { renders: [render(job(2), "running")] })], [again]).send).toEqual([]);
});

Deno.test("any run of moves leaves the order that was asked for, with no two Jobs ranked alike", async () => {
  const move = fc.record({
    picks: fc.uniqueArray(fc.nat(7), { minLength: 1 }),
    position: fc.integer({ min: 1, max: 10 }),
  });
  const keepsOrder = fc.property(fc.array(move, { maxLength: 60 }), (moves) => {
    let waiting = Array.from({ length: 8 }, (_, index) => job(index + 1));
    for (const { picks, position } of moves) {
      const moved = picks.map((index) => waiting[index]);
      const wanted = waiting.filter((each) => !moved.includes(each)).toSpliced(position - 1, 0, ...moved);
      const changed = moveJobs(waiting, moved, position);
      waiting = waiting.map((each) => changed.find(({ id }) => id === each.id) ?? each).sort(byRank);
      expect(waiting.map(({ id }) => id)).toEqual(wanted.map(({ id }) => id));
      expect(new Set(waiting.map(({ rank }) => rank)).size).toBe(8);
    }
  });
  await fc.assert(keepsOrder, { seed: 5, numRuns: 30 });
});

Deno.test("a lost Job gets three tries and a node error one", () => {
  const lost: JobFailure = { cause: "lost", message: "Gone." };
  const twice = afterSetback(afterSetback(job(1), lost, ""), lost, "");
  expect(twice.state).toBe("queued");
  expect(afterSetback(twice, lost, "").failure?.message).toContain("This happened 3 times.");
  expect(afterSetback(job(1), { cause: "render_error", message: "NaN" }, "").state).toBe("failed");
});

Deno.test("failures are identical when only their numbers and file names differ", () => {
  const failure = (message: string): JobFailure => ({ cause: "render_error", message });
  const alike = ["Bad shape 12 in a1.png", "Bad shape 480 in ff3.png", "Bad shape 7 in 9.png"].map(failure);
  expect(isFailureRun(alike)).toBe(true);
  expect(isFailureRun(alike.slice(1))).toBe(false);
  expect(isFailureRun([...alike, failure("No audio")])).toBe(false);
});

class Timings extends Map<string, Timing> {
  all = () => [...this.values()];
}

Deno.test("estimates scale a timed render by the model's cost, also to a pass that was never timed", () => {
  const costing = (recipe: string, size: number, cost: number) => {
    const plain = job(1, recipe, {}, size);
    return { ...plain, work: { ...plain.work, cost } };
  };
  const timings = new Timings();
  const timing = withSample(timings, "a", costing("draft", 100, 50), 1000);
  timings.set(timing.id, timing);

  expect(measuredLength(timings, "a", costing("draft", 200, 150))).toBe(3000);
  expect(measuredLength(timings, "a", costing("final", 400, 500))).toBeUndefined();
  expect([...forecast([costing("final", 400, 500)], [host("a")], timings, 0)]).toEqual([["job_1", 10_000]]);
});

Deno.test("estimates scale a host's own times by size, and shrug off one cold start", () => {
  const timings = new Timings();
  for (const [name, milliseconds] of [["a", 9000], ["a", 1000], ["a", 1000], ["b", 3000]] as const) {
    const timing = withSample(timings, name, job(1), milliseconds);
    timings.set(timing.id, timing);
  }
  expect(measuredLength(timings, "a", job(1, "draft", {}, 200))).toBe(2000);
  const readyIn = forecast([job(1), job(2), job(3), job(4, "final"), job(5)], [host("a"), host("b")], timings, 0);
  expect([...readyIn]).toEqual([["job_1", 1000], ["job_2", 3000], ["job_3", 2000]]);
});

/** Checks twice a minute, as a hand-over would, and gives the minute at which a stall is declared. */
function stallsAt(steps: readonly number[], measured?: number): number {
  const watchdog = new Watchdog({ stall: 10 * MINUTE, blindStall: 120 * MINUTE });
  for (let minute = 0;; minute += 0.5) {
    if (steps.includes(minute)) watchdog.hear({ step: steps.indexOf(minute) + 1, steps: 20 }, minute * MINUTE);
    if (watchdog.stalledFor(minute * MINUTE, measured)) return Math.floor(minute);
  }
}

Deno.test("silence is a stall only when it far outlasts what the whole render should take", () => {
  expect(stallsAt([], 2 * MINUTE)).toBe(10);
  expect(stallsAt([], 15 * MINUTE)).toBe(45);
  expect(stallsAt([1, 2, 3])).toBe(63);
  expect(stallsAt([])).toBe(120);
});

Deno.test("a night's sleep of this machine is not a stall of the host", () => {
  const watchdog = new Watchdog({ stall: 10 * MINUTE, blindStall: 120 * MINUTE });
  expect(watchdog.stalledFor(480 * MINUTE, MINUTE)).toBeUndefined();
});
