/** One fault of one node, as `node_errors` lists it. */
export interface NodeError {
  type: string;
  message: string;
  details: string;
  extra_info: { input_name: string };
}

export function nodeError(type: string, message: string, input: string, details = input): NodeError {
  return { type, message, details, extra_info: { input_name: input } };
}

/** A fault that ComfyUI would let through, to drop the value, round it or fail after the render. */
export function mangled(input: string, why: string): NodeError {
  return nodeError("silently_mangled", "ComfyUI would accept this and not do what it says", input, `${input}: ${why}`);
}

/** Thrown while a node runs. Its name is reported as the Python exception's type. */
export class NodeFailure extends Error {
  constructor(override readonly name: string, message: string) {
    super(message);
  }
}
