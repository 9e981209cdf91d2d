import { display } from "./state/forms";
import { linkToScreen } from "./state/link";
import { dismiss } from "./state/notice";
import { openView, place } from "./state/place";
import { views, type View } from "./state/schema";
import { steps } from "./state/undo";
import { Announcement } from "./ui/card";
import { useCopy } from "./ui/copy";
import { Segments, Toggle } from "./ui/fields";
import { Icon, IconButton } from "./ui/icon";

export const viewTitles: Record<View, string> = {
  play: "Play",
  words: "Words",
  review: "Review",
  strategy: "Strategy",
};

function CopyLink() {
  const { copied, copy } = useCopy(linkToScreen());
  return (
    <>
      {copied && (
        <span class="badge good" aria-hidden="true">
          Link copied
        </span>
      )}
      <IconButton icon="link" label="Copy link" onClick={copy} />
      <Announcement text={copied ? "Link copied" : ""} />
    </>
  );
}

function DisplayMenu() {
  const { theme, contrast, spoilerFree } = display.value;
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
          onChange={(value) => display.set({ theme: value })}
        />
        <Toggle
          label="High contrast"
          value={contrast}
          onChange={(value) => display.set({ contrast: value })}
        />
        <Toggle
          label="Spoiler-free: nudges, and no words"
          value={spoilerFree}
          onChange={(value) => display.set({ spoilerFree: value })}
        />
      </div>
    </>
  );
}

function UndoAndRedo() {
  const { canUndo, canRedo, undo, redo } = steps.value;
  const take = (step: () => void) => () => {
    dismiss();
    step();
  };
  return (
    <>
      <IconButton icon="undo" label="Undo" disabled={!canUndo()} onClick={take(undo)} />
      <IconButton icon="redo" label="Redo" disabled={!canRedo()} onClick={take(redo)} />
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
            aria-current={view === place.value.view ? "page" : undefined}
            onClick={() => openView(view)}
          >
            <Icon name={view} />
            {viewTitles[view]}
          </button>
        ))}
      </nav>
      <div class="tools">
        <CopyLink />
        <UndoAndRedo />
        <DisplayMenu />
      </div>
    </header>
  );
}
