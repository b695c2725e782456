import { z } from "zod";
import { RenderError } from "../core/render/renderer.ts";
import { brief } from "./failures.ts";
import { hostNotices } from "./host_notices.ts";

const COMPLAINT = z.object({ message: z.string(), details: z.string().catch("") });
const NODE_ERRORS = z.record(z.string(), z.object({ class_type: z.string(), errors: z.array(COMPLAINT) }));
const REFUSAL = z.object({ error: COMPLAINT.optional().catch(undefined), node_errors: NODE_ERRORS.catch({}) });

/** Whether the body of a 400 is ComfyUI's. A proxy's says nothing about the graph. */
export function isRefusal(body: unknown): boolean {
  return z.object({ error: z.unknown(), node_errors: z.unknown() }).safeParse(body).success;
}

/** ComfyUI's reasons for not running a graph, from the body of its answer. */
export function rejection(host: string, body: unknown): RenderError {
  const { error, node_errors } = REFUSAL.catch({ node_errors: {} }).parse(body);
  const complaints = Object.entries(node_errors).flatMap(([id, { class_type: type, errors }]) =>
    errors.map(({ message, details }) => ({ node: { id, type }, said: `${message}: ${brief(details)}` }))
  );
  const whole = { said: brief(`${error?.message ?? "no reason"} ${error?.details ?? ""}`) };
  const reasons = complaints.length > 0 ? complaints.slice(0, 3) : [whole];
  return new RenderError("rejected", hostNotices.graph_refused({ host, reasons }));
}
