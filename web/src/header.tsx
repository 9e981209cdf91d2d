import { useState } from "preact/hooks";
import { linkTo } from "./state/link";
import { views, type View } from "./state/schema";
import { canUndo, notice, openView, state, undo, updateSection } from "./state/store";
import { Announcement } from "./ui/card";
import { Segments, Toggle } from "./ui/fields";
import { Icon, IconButton } from "./ui/icon";

export const viewTitles: Record<View, string> = {
  wordle: "Wordle",
  numbers: "Numbers",
  words: "Words",
  review: "Review",
  strategy: "Strategy",
};

function CopyLink() {
  const link = linkTo(state.value);
  const [copied, setCopied] = useState("");
  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      setCopied(link);
      setTimeout(setCopied, 2500, "");
    } catch {
      notice.value = `The clipboard is closed to this page. Copy the link from here: ${link}`;
    }
  }
  return (
    <>
      {copied === link && (
        <span class="badge good" aria-hidden="true">
          Link copied
        </span>
      )}
      <IconButton icon="link" label="Copy link" onClick={() => void copy()} />
      <Announcement text={copied === link ? "Link copied" : ""} />
    </>
  );
}

function DisplayMenu() {
  const { theme, contrast, spoilerFree } = state.value.display;
  return (
    <>
      <button class="icon-button" aria-label="Display" title="Display" popovertarget="display">
        <Icon name="display" />
      </button>
      <div id="display" class="menu" popover="auto">
        <Segments
          label="Theme"
          value={theme}
          choices={
            [
              ["system", "System"],
              ["light", "Light"],
              ["dark", "Dark"],
            ] as const
          }
          onChange={(value) => updateSection("display", { theme: value })}
        />
        <Toggle
          label="High contrast"
          value={contrast}
          onChange={(value) => updateSection("display", { contrast: value })}
        />
        <Toggle
          label="Spoiler-free: show counts only"
          value={spoilerFree}
          onChange={(value) => updateSection("display", { spoilerFree: value })}
        />
      </div>
    </>
  );
}

export function Header() {
  return (
    <header>
      <h1>
        <img src="icon.svg" alt="" width="26" height="26" />
        Deduce
      </h1>
      <nav aria-label="Views">
        {views.map((view) => (
          <button
            aria-current={view === state.value.view ? "page" : undefined}
            onClick={() => openView(view)}
          >
            <Icon name={view} />
            {viewTitles[view]}
          </button>
        ))}
      </nav>
      <div class="tools">
        <CopyLink />
        <IconButton icon="undo" label="Undo" disabled={!canUndo.value} onClick={undo} />
        <DisplayMenu />
      </div>
    </header>
  );
}
