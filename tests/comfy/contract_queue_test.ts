import { expect } from "expect";
import { until } from "../support/faults.ts";
import { contractServer, imageGraph, node, slowGraph } from "./contract_server.ts";

Deno.test("a job is reported in the recorded order, and ends with a null node", async () => {
  await using server = await contractServer();
  await using client = await server.listen();
  expect(client.messages[0]).toMatchObject({ type: "status", data: { sid: client.clientId } });
  const prompt_id = crypto.randomUUID();
  const graph = imageGraph(server.folder);
  graph.image.inputs.color = Math.floor(Math.random() * 0xffffff);

  const reply = await server.submit(graph, { prompt_id, client_id: client.clientId });
  expect(reply).toEqual({ status: 200, body: { prompt_id, number: expect.any(Number), node_errors: {} } });
  await until(() => client.messages.some(({ data }) => data.node === null));
  const story = client.messages
    .filter(({ type, data }) => data.prompt_id === prompt_id && !type.startsWith("progress"))
    .map(({ type, data }) => "node" in data ? `${type} ${data.node}` : type);
  expect(story).toEqual([
    "execution_start",
    "execution_cached",
    "executing image",
    "executing save",
    "executed save",
    "execution_success",
    "executing null",
  ]);
  const { nodes } = client.messages.findLast(({ type }) => type === "progress_state")!.data;
  expect(nodes.save).toMatchObject({ state: "finished", value: 1, max: 1, node_id: "save" });

  const history = await server.ended(prompt_id);
  expect(history.status).toMatchObject({ status_str: "success", completed: true });
  expect(history.prompt).toMatchObject([reply.body.number, prompt_id, graph, { client_id: client.clientId }, ["save"]]);
  expect(await server.get(`/api/jobs/${prompt_id}`)).toMatchObject({
    id: prompt_id,
    status: "completed",
    outputs: history.outputs,
    outputs_count: 1,
    execution_status: history.status,
    execution_start_time: expect.any(Number),
    execution_end_time: expect.any(Number),
  });
  const { jobs, pagination } = await server.get("/api/jobs?status=completed&limit=1");
  expect({ id: jobs[0].id, pagination }).toMatchObject({ id: prompt_id, pagination: { offset: 0, limit: 1 } });
});

Deno.test("without a client id no start or success is announced", async () => {
  await using server = await contractServer();
  await using client = await server.listen();
  await server.run(imageGraph(server.folder));
  await until(() => client.messages.slice(1).some(({ data }) => data.status?.exec_info.queue_remaining === 0));
  expect(client.messages.filter(({ type }) => type.startsWith("execut"))).toEqual([]);
});

Deno.test("a socket goes silent when an older one with its id closes", async () => {
  await using server = await contractServer();
  const older = await server.listen();
  await using newer = await server.listen(older.clientId);
  await older.close();
  // The server notices the close in its own time; once a job passes unheard, it has.
  await until(async () => {
    const heard = newer.messages.length;
    await server.run(imageGraph(server.folder), { client_id: newer.clientId });
    return newer.messages.length === heard;
  });
  expect(newer.socket.readyState).toBe(WebSocket.OPEN);
});

Deno.test("a node that fails leaves an error in history that never becomes completed", async () => {
  await using server = await contractServer();
  await server.upload("junk.png", "not a picture");
  const graph = { ...imageGraph(server.folder), image: node("LoadImage", { image: `${server.folder}/junk.png` }) };
  const { status, outputs, prompt } = await server.run(graph);

  const cause = { node_id: "image", node_type: "LoadImage", exception_type: "PIL.UnidentifiedImageError" };
  expect({ status, outputs }).toMatchObject({ status: { status_str: "error", completed: false }, outputs: {} });
  expect(status.messages.at(-1)).toMatchObject(["execution_error", cause]);
  expect(await server.get(`/api/jobs/${prompt[1]}`)).toMatchObject({ status: "failed", execution_error: cause });
});

Deno.test("an unknown job is an empty history and a 404", async () => {
  await using server = await contractServer();
  const id = crypto.randomUUID();
  expect(await server.request(`/history/${id}`)).toEqual({ status: 200, body: {} });
  expect(await server.request(`/api/jobs/${id}`)).toEqual({ status: 404, body: { error: "Job not found" } });
  expect((await server.post(`/api/jobs/${id}/cancel`)).body).toEqual({ cancelled: false });
});

Deno.test("waiting jobs can be repeated, deleted and cancelled without touching the one that runs", async () => {
  await using server = await contractServer({ msPerJob: 600_000 });
  const [running, repeated, deleted] = [crypto.randomUUID(), crypto.randomUUID(), crypto.randomUUID()];
  const statusOf = async (id: string) => (await server.get(`/api/jobs/${id}`)).status;
  const waiting = async () => (await server.get("/queue")).queue_pending.map((item: unknown[]) => item[1]).sort();
  await server.submit(slowGraph(server.folder), { prompt_id: running });
  await until(async () => await statusOf(running) === "in_progress");
  for (const prompt_id of [repeated, repeated, deleted]) await server.submit(imageGraph(server.folder), { prompt_id });
  expect(await waiting()).toEqual([repeated, repeated, deleted].sort());
  expect(await statusOf(deleted)).toBe("pending");
  expect(await server.get(`/history/${running}`)).toEqual({});

  await server.post("/interrupt", { prompt_id: deleted });
  await server.post("/queue", { delete: [deleted, running] });
  for (const cancelled of [true, true, false]) {
    expect((await server.post(`/api/jobs/${repeated}/cancel`)).body).toEqual({ cancelled });
  }
  expect(await waiting()).toEqual([]);
  expect((await server.request(`/api/jobs/${repeated}`)).status).toBe(404);
  expect(await statusOf(running)).toBe("in_progress");

  expect((await server.post(`/api/jobs/${running}/cancel`)).body).toEqual({ cancelled: true });
  const { status } = await server.ended(running);
  expect(status).toMatchObject({ status_str: "error", completed: false });
  expect(status.messages.at(-1)[0]).toBe("execution_interrupted");
  expect(await statusOf(running)).toBe("cancelled");
});
