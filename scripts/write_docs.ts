// Writes the pages that are generated from the command list and the guide. With --check, fails if they are outdated.

import type { Tool } from "@modelcontextprotocol/server";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../app/install/package_root.ts";
import { COMMANDS } from "../core/commands/all_commands.ts";
import { GUIDE } from "../core/commands/call_sheet/guide_topics.ts";
import { toTool } from "../mcp/tool_list.ts";

interface Schema {
  type?: string | string[];
  description?: string;
  enum?: unknown[];
  default?: unknown;
  minimum?: number;
  maximum?: number;
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

const NOTICE = "<!-- Written by `deno task docs`. Change the source, not this page. -->";

const GUIDE_TITLES: Record<keyof typeof GUIDE, string> = {
  pipeline: "The pipeline",
  rewrite: "A rewrite in mid-shoot",
  glossary: "Glossary",
  prompts: "Writing prompts",
  blender: "Taking from Blender",
  resolve: "Handing to Resolve",
};

for (const [path, text] of Object.entries({ "docs/tools.md": toolsPage(), "docs/guide.md": guidePage() })) {
  const page = await formatted(text);
  if (!Deno.args.includes("--check")) Deno.writeTextFileSync(join(PACKAGE_ROOT, path), page);
  if (Deno.readTextFileSync(join(PACKAGE_ROOT, path)) !== page) {
    console.error(`${path} is outdated. Run deno task docs.`);
    Deno.exitCode = 1;
  }
}

function toolsPage(): string {
  const tools = COMMANDS.filter((command) => !command.filmmakerOnly).map(toTool);
  const bytes = new TextEncoder().encode(JSON.stringify({ tools })).length;
  const filmmakers = COMMANDS.filter((command) => command.filmmakerOnly);
  return [
    "# Tool reference",
    NOTICE,
    `${tools.length} tools, in ${
      Math.round(bytes / 1000)
    } KB of \`tools/list\`. Results, errors, paths and paging are in ` +
    `[agents.md](agents.md). Required arguments are in bold.`,
    tools.map(({ name }) => `[${name}](#${name})`).join(" · "),
    ...tools.map(toolSection),
    "## The filmmaker's own commands",
    "The UI has these as well. No agent can reach them by any route.",
    ["| Command | Does |", "| - | - |", ...filmmakers.map(({ name, title }) => `| \`${name}\` | ${title} |`)].join(
      "\n",
    ),
  ].join("\n\n");
}

function toolSection({ name, description = "", inputSchema, annotations = {} }: Tool): string {
  const hints = annotations.readOnlyHint ? ["Read-only."] : [
    annotations.destructiveHint ? "May replace or remove." : "Only adds.",
    annotations.idempotentHint ? "A repeat does nothing more." : "",
  ];
  return [
    `## ${name}`,
    `${escaped(description)} _${hints.join(" ").trim()}_`,
    argumentLines(inputSchema as Schema, "").join("\n"),
  ].join("\n\n");
}

function argumentLines({ properties = {}, required = [] }: Schema, indent: string): string[] {
  return Object.entries(properties).flatMap(([name, schema]) => {
    const shown = required.includes(name) ? `**\`${name}\`**` : `\`${name}\``;
    const line = `${indent}- ${shown} (${typeOf(schema)})${
      schema.description ? `: ${escaped(schema.description)}` : ""
    }`;
    return [line, ...argumentLines(schema.items ?? schema, `${indent}  `)];
  });
}

function typeOf(schema: Schema): string {
  const types = schema.enum?.map((value) => `\`${value}\``) ??
    [schema.type ?? []].flat().map((type) => type === "array" ? `list of ${typeOf(schema.items!)}` : type);
  return [
    types.join(" or "),
    schema.maximum !== undefined && `${schema.minimum ?? 0} to ${schema.maximum}`,
    schema.default !== undefined && `default ${schema.default}`,
  ].filter(Boolean).join(", ");
}

function guidePage(): string {
  const sections = (Object.keys(GUIDE_TITLES) as (keyof typeof GUIDE)[]).map((topic) => {
    const lines = escaped(GUIDE[topic]).replace(/\b[a-z]+(_[a-z]+)+\b( \{[^}]*\})?/g, "`$&`").split("\n");
    const blocks = lines.map((line) =>
      topic === "glossary" ? `- ${line}` : /^(-|\d+\.) /.test(line) ? line : `\n${line}\n`
    );
    return `## ${GUIDE_TITLES[topic]}\n\n${blocks.join("\n")}`;
  });
  return ["# Guide and glossary", NOTICE, "An agent gets the same text from `get_guide`.", ...sections].join("\n\n");
}

function escaped(text: string): string {
  return text.replace(/[\\<*]/g, "\\$&");
}

async function formatted(markdown: string): Promise<string> {
  const options: Deno.CommandOptions = {
    args: ["fmt", "--ext", "md", "-"],
    cwd: PACKAGE_ROOT,
    stdin: "piped",
    stdout: "piped",
  };
  const formatter = new Deno.Command(Deno.execPath(), options).spawn();
  const [, output] = await Promise.all([new Response(markdown).body!.pipeTo(formatter.stdin), formatter.output()]);
  return new TextDecoder().decode(output.stdout);
}
