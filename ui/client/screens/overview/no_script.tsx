import { ScrollText } from "lucide-preact";
import type { VNode } from "preact";
import { Empty } from "../../parts/empty.tsx";
import { SCRIPT_FORMATS } from "../../parts/script_reading.tsx";
import { FileButton, FileDrop } from "../../parts/file_drop.tsx";
import { call } from "../../studio/api.ts";

export function NoScript(): VNode {
  const importScript = (path: string): Promise<unknown> => call("import_script", { path });
  return (
    <FileDrop class="no-script" onFile={importScript}>
      <Empty icon={ScrollText} title="Drop the screenplay here">
        <p>{SCRIPT_FORMATS}. Its Scenes appear here as a strip.</p>
        <FileButton look="primary" onFile={importScript}>Choose a script</FileButton>
      </Empty>
    </FileDrop>
  );
}
