import { ScrollText } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Empty } from "../../parts/empty.tsx";
import { needsEncoding, SCRIPT_FORMATS } from "../../parts/script_reading.tsx";
import { FileButton, FileDrop } from "../../parts/file_drop.tsx";
import { call } from "../../studio/api.ts";
import { type Draft, DraftDialog } from "../script/draft_dialog.tsx";

export function NoScript(): VNode {
  const [unread, setUnread] = useState<Draft>();
  const importScript = (path: string, name: string): Promise<unknown> =>
    call("import_script", { path }).catch((error) => {
      if (!needsEncoding(error)) throw error;
      setUnread({ path, name });
    });
  return (
    <FileDrop class="no-script" onFile={importScript}>
      <Empty icon={ScrollText} title="Drop the screenplay here">
        <p>{SCRIPT_FORMATS}. Its Scenes appear here as a strip.</p>
        <FileButton look="primary" onFile={importScript}>Choose a script</FileButton>
      </Empty>
      {unread && <DraftDialog key={unread.path} draft={unread} onClose={() => setUnread(undefined)} />}
    </FileDrop>
  );
}
