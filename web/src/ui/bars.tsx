import { counted, grouped } from "../ask/text";

export function ScoreBar({ name, score }: { name: "Skill" | "Luck"; score: number }) {
  return (
    <div class={`bar ${name.toLowerCase()}`}>
      <dt>{name}</dt>
      <dd>
        <span class="track">
          <span style={{ width: `${(score * 100) / 99}%` }} />
        </span>
        <b>{score}</b>
      </dd>
    </div>
  );
}

/** The counts start with the games won in one guess. */
export function Distribution({ counts, lost = 0 }: { counts: number[]; lost?: number }) {
  const bars = counts.map((count, index): [string, number] => [counted(index + 1, "guess"), count]);
  if (lost > 0) bars.push(["Lost", lost]);
  const most = Math.max(1, lost, ...counts);
  return (
    <dl aria-label="Games won in each number of guesses">
      {bars.map(([name, count]) => (
        <div class="bar wide">
          <dt>{name}</dt>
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
