import { useState } from "preact/hooks";
import type { Branch, Solution } from "../engine/protocol";
import type { GameName } from "../state/schema";
import { Announcement, Card, Notes } from "../ui/card";
import { Icon } from "../ui/icon";
import { Code, TurnPicture } from "../ui/pieces";
import { counted, games, grouped } from "../ui/text";

function download(name: string, text: string) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function Distribution({ counts }: { counts: number[] }) {
  const most = Math.max(...counts);
  return (
    <dl aria-label="Games won in each number of guesses">
      {counts.map((count, index) => (
        <div class="bar wide">
          <dt>{counted(index + 1, "guess")}</dt>
          <dd>
            <span class="track">
              <span style={{ width: `${(count * 100) / most}%` }} />
            </span>
            <b>{grouped(count)}</b>
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** Shows one position of the strategy at a time, which suits a phone however deep the tree is. */
function Tree({ game, root }: { game: GameName; root: Branch }) {
  const [path, setPath] = useState<Branch[]>([]);
  const here = path.at(-1) ?? root;
  const { noun } = games[game];
  const go = (event: Event, to: Branch[]) => {
    (event.currentTarget as Element).closest<HTMLElement>(".tree")?.focus();
    setPath(to);
  };
  return (
    <div class="tree stack" tabindex={-1}>
      {path.map(({ feedback }, depth) => (
        <button class="branch" onClick={(event) => go(event, path.slice(0, depth))}>
          <TurnPicture game={game} turn={{ guess: (path[depth - 1] ?? root).guess, feedback }} />
          <small>Back to here</small>
        </button>
      ))}
      <p role="status">
        With {counted(here.remaining, noun)} left, play <Code game={game} code={here.guess} />.{" "}
        {here.next.length > 0 ? "Pick the feedback that it gets:" : "It wins."}
      </p>
      {here.next.length > 0 && (
        <ul class="branches" key={path.length}>
          {here.next
            .toSorted((a, b) => b.remaining - a.remaining)
            .map((branch) => (
              <li>
                <button class="branch" onClick={(event) => go(event, [...path, branch])}>
                  <TurnPicture
                    game={game}
                    turn={{ guess: here.guess, feedback: branch.feedback }}
                  />
                  <small>{grouped(branch.remaining)} left</small>
                  <Code game={game} code={branch.guess} />
                </button>
              </li>
            ))}
        </ul>
      )}
    </div>
  );
}

export function Result({ game, solution }: { game: GameName; solution: Solution }) {
  const { strategy, proven, cancelled, total, average, worst, remaining, distribution, notes } =
    solution;
  if (!strategy) {
    const reason = proven
      ? "No strategy wins every game from here within the guess limit."
      : cancelled
        ? "Stopped before a first strategy was found."
        : "The quick search found none. An exact search may.";
    return (
      <Card title="No strategy">
        <p role="status">{reason}</p>
        <Notes notes={notes} />
      </Card>
    );
  }
  const status = proven ? "Proven optimal" : cancelled ? "Stopped: not proven" : "Not proven";
  return (
    <>
      <Card
        title="Strategy"
        aside={
          <span class={proven ? "badge good" : "badge"}>
            {proven && <Icon name="check" />}
            {status}
          </span>
        }
      >
        <Announcement text={`Play ${strategy.root.guess}. ${status}.`} />
        <dl class="figures">
          <div>
            <dt>Play</dt>
            <dd>
              <Code game={game} code={strategy.root.guess} />
            </dd>
          </div>
          <div>
            <dt>Average</dt>
            <dd>{average?.toFixed(3)}</dd>
          </div>
          <div>
            <dt>Worst case</dt>
            <dd>{worst}</dd>
          </div>
          <div>
            <dt>Total over {grouped(remaining)}</dt>
            <dd>{grouped(total ?? 0)}</dd>
          </div>
        </dl>
        <Distribution counts={distribution} />
        <Notes notes={notes} />
        <div class="field-grid">
          <button
            class="button"
            aria-label="Download JSON"
            onClick={() => download(`${game}-strategy.json`, strategy.json)}
          >
            <Icon name="download" />
            JSON
          </button>
          <button
            class="button"
            aria-label="Download .tree"
            onClick={() => download(`${game}-strategy.tree`, strategy.tree)}
          >
            <Icon name="download" />
            .tree
          </button>
        </div>
      </Card>
      <Card title="Browse the tree">
        <Tree game={game} root={strategy.root} />
      </Card>
    </>
  );
}
