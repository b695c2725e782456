/** A ComfyUI graph in API format, by node id. */
export type Graph = Readonly<Record<string, GraphNode>>;

export interface GraphNode {
  readonly class_type: string;
  readonly inputs: Readonly<Record<string, unknown>>;
  readonly _meta?: Readonly<Record<string, unknown>>;
}

/** A node's id and one of its output slots. */
export type Link = readonly [node: string, slot: number];

/** An input that names a file on this machine, until a Renderer uploads it and puts the host's name in its place. */
export class LocalFile {
  constructor(readonly path: string) {}
}

/** The host's folder, under both `input` and `output`, for all that the studio sends and makes. */
export const HOST_FOLDER = "second-unit";

/** Unique for each attempt: ComfyUI answers a graph it has seen with the old file's name, even if that file is gone. */
export function outputPrefix(key: string): string {
  return `${HOST_FOLDER}/${key}`;
}

export function isLink(value: unknown): value is Link {
  return Array.isArray(value) && value.length === 2 && typeof value[0] === "string" && typeof value[1] === "number";
}

/** Another output of the same node. */
export function slot([node]: Link, index: number): Link {
  return [node, index];
}

export class GraphBuilder {
  readonly nodes: Record<string, GraphNode> = {};

  /** Adds a node and returns its first output. Inputs that are `undefined` are left out. */
  add(id: string, classType: string, inputs: GraphNode["inputs"], meta?: GraphNode["_meta"]): Link {
    const given = Object.entries(inputs).filter(([, value]) => value !== undefined);
    this.nodes[id] = { class_type: classType, inputs: Object.fromEntries(given), ...meta && { _meta: meta } };
    return [id, 0];
  }

  loadPicture(id: string, path: string): Link {
    return this.add(id, "LoadImage", { image: new LocalFile(path) });
  }

  loadAudio(id: string, path: string): Link {
    return this.add(id, "LoadAudio", { audio: new LocalFile(path) });
  }

  /** Slot 0 is the frames and slot 1 the sound. */
  loadVideo(id: string, path: string): Link {
    const video = this.add(id, "LoadVideo", { file: new LocalFile(path) });
    return this.add(`${id}_parts`, "GetVideoComponents", { video });
  }
}

/** The same graph with each input's value replaced by what `change` gives for it. */
export function mapInputs(graph: Graph, change: (value: unknown, input: string, node: GraphNode) => unknown): Graph {
  return Object.fromEntries(
    Object.entries(graph).map(([id, node]) => {
      const inputs = Object.entries(node.inputs).map(([input, value]) => [input, change(value, input, node)]);
      return [id, { ...node, inputs: Object.fromEntries(inputs) }];
    }),
  );
}

/** The graph as it is sent: each local file uploaded once, and replaced by what `upload` gives for it. */
export async function withUploads(graph: Graph, upload: (path: string) => Promise<unknown>): Promise<Graph> {
  const values = Object.values(graph).flatMap((node) => Object.values(node.inputs));
  const paths = new Set(values.filter((value) => value instanceof LocalFile).map((file) => file.path));
  const uploaded = new Map(await Promise.all([...paths].map(async (path) => [path, await upload(path)] as const)));
  return mapInputs(graph, (value) => value instanceof LocalFile ? uploaded.get(value.path) : value);
}
