import creditsUrl from "@engine/credits.txt?url";
import { effect } from "@preact/signals";
import { render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Header, viewTitles } from "./header";
import { PlayView } from "./play/play-view";
import { ReviewView } from "./review/review-view";
import { followLink } from "./state/link";
import { notice, state } from "./state/store";
import { StrategyView } from "./strategy/strategy-view";
import "./styles/index.css";
import { Problem } from "./ui/card";
import { IconButton } from "./ui/icon";
import { WordsView } from "./words/words-view";

const viewComponents = {
  wordle: PlayView,
  numbers: PlayView,
  words: WordsView,
  review: ReviewView,
  strategy: StrategyView,
};

function OpenView() {
  const failed = Boolean(useErrorBoundary()[0]);
  const View = viewComponents[state.value.view];
  return failed ? (
    <Problem text="This view could not be shown. Open another one, or reload." />
  ) : (
    <View />
  );
}

function App() {
  return (
    <>
      <Header />
      <main class="stack">
        {notice.value && (
          <div class="notice">
            <p role="alert">{notice.value}</p>
            <IconButton icon="close" label="Dismiss" onClick={() => (notice.value = "")} />
          </div>
        )}
        <OpenView key={state.value.view} />
      </main>
      <footer>
        Everything is worked out on this device. <a href={creditsUrl}>Credits and licences</a>
      </footer>
    </>
  );
}

effect(() => {
  const { view, display } = state.value;
  document.title = `${viewTitles[view]} · Deduce`;
  document.documentElement.dataset.theme = display.theme;
  document.documentElement.classList.toggle("contrast", display.contrast);
});

followLink();
addEventListener("hashchange", followLink);
render(<App />, document.body.appendChild(document.createElement("div")));
