import { expect } from "expect";
import { imageGraph, wire } from "../comfy/contract_server.ts";
import { startFaultyHost } from "../support/faults.ts";

Deno.test("a lost reply leaves the job queued, and a cut download can be tried again", async () => {
  await using host = await startFaultyHost();
  const server = wire(host.url);
  host.loseNextSubmitReply();
  await expect(server.submit(imageGraph("a"))).rejects.toThrow();
  expect(host.jobs).toHaveLength(1);

  const [file] = (await server.ended(host.jobs[0].id)).outputs.save.images;
  host.cutNextDownload();
  await expect(server.view(file)).rejects.toThrow();
  expect((await server.view(file)).status).toBe(200);
});

Deno.test("an offline host keeps working, and a restart loses all but its files", async () => {
  await using host = await startFaultyHost();
  const server = wire(host.url);
  const held = host.hold();
  await server.submit(imageGraph("a"));
  const job = await held.reached;
  host.goOffline();
  await expect(server.get("/queue")).rejects.toThrow();
  held.release();
  await host.until(() => job.state === "completed");
  host.goOnline();
  const [file] = (await server.ended(job.id)).outputs.save.images;

  host.crashOn();
  // On a connection that has been used before, `fetch` would send the graph again after the crash.
  using client = Deno.createHttpClient({});
  const submit = { method: "POST", body: JSON.stringify({ prompt: imageGraph("b") }), client };
  await server.request("/prompt", submit).catch(() => "the crash may come before the reply");
  await host.until(() => host.jobs[1].state === "lost");
  expect([await server.get("/history"), host.jobs.length]).toEqual([{}, 2]);
  expect((await server.view(file)).status).toBe(200);
  expect((await server.run(imageGraph("c"))).status.completed).toBe(true);
});

Deno.test("a stalled sampler ignores a cancel until the host restarts", async () => {
  await using host = await startFaultyHost();
  const server = wire(host.url);
  const stalled = host.stall();
  await server.submit(imageGraph("a"));
  const { id } = await stalled.reached;
  await server.post(`/api/jobs/${id}/cancel`);
  expect((await server.get(`/api/jobs/${id}`)).status).toBe("in_progress");
  host.restart();
  host.runOutOfMemory();
  const { status } = await server.run(imageGraph("b"));
  expect(status.messages.at(-1)[1].exception_type).toBe("torch.OutOfMemoryError");
});

Deno.test("a silenced socket hears only its greeting, while another user's job goes first", async () => {
  await using host = await startFaultyHost();
  const server = wire(host.url);
  host.silenceSockets();
  await using client = await server.listen();
  const foreign = await host.queueForeignJob();
  const { body } = await server.submit(imageGraph("a"), { client_id: client.clientId });
  expect(host.jobs.map((job) => job.state)).toEqual(["running", "pending"]);
  foreign.release();
  await server.ended(body.prompt_id);
  expect(client.messages).toHaveLength(1);
});
