import { counted } from "../ask/text";

const mostShown = 100;
/** The line is the mean of this many games, up to each. */
const trendGames = 7;
const [width, height, margin] = [300, 100, 6];
const axis = 20;

export const mean = (values: number[]) =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** Takes each game's skill, oldest first. */
export function SkillChart({ skills: all }: { skills: number[] }) {
  const trend = all
    .map((_, index) => mean(all.slice(Math.max(0, index + 1 - trendGames), index + 1)))
    .slice(-mostShown);
  const skills = all.slice(-mostShown);
  const x = (index: number) =>
    axis + margin + (index * (width - axis - 2 * margin)) / (skills.length - 1);
  const y = (skill: number) => height - margin - (skill * (height - 2 * margin)) / 99;
  const label = `Skill in the last ${counted(skills.length, "game")}: ${skills.join(", ")}`;
  return (
    <figure class="chart">
      <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label}>
        {[0, 50, 99].map((level) => (
          <>
            <text x={axis - 4} y={y(level)}>
              {level}
            </text>
            <line x1={axis} x2={width} y1={y(level)} y2={y(level)} />
          </>
        ))}
        {skills.map((skill, index) => (
          <circle cx={x(index)} cy={y(skill)} r={2.5} />
        ))}
        <polyline points={trend.map((skill, index) => `${x(index)},${y(skill)}`).join(" ")} />
      </svg>
      <figcaption>
        <small>
          A dot is a game, the newest on the right. The line is the mean of the last {trendGames}.
        </small>
      </figcaption>
    </figure>
  );
}
