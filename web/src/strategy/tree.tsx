import { useState } from "preact/hooks";
import { described } from "../engine/catalogue";
import type { Game } from "../ask/game";
import type { Branch } from "../engine/protocol";
import { once } from "../ui/once";
import { Code, TurnPicture } from "../ui/pieces";
import { counted, grouped } from "../ask/text";

/** Shows one position of the strategy at a time, which suits a phone however deep the tree is. */
export function Tree({ game, root }: { game: Game; root: Branch }) {
  const [path, setPath] = useState<Branch[]>([]);
  const here = path.at(-1) ?? root;
  const { noun } = described(game.name);
  const go = (event: MouseEvent, to: Branch[]) => {
    (event.currentTarget as Element).closest<HTMLElement>(".tree")?.focus();
    once(() => setPath(to))(event);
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
