import type { ComponentChildren } from "preact";

/** A few large numbers, each under its name. One without a value is left out. */
export function Figures({ figures }: { figures: [name: string, value: ComponentChildren][] }) {
  return (
    <dl class="figures">
      {figures.map(([name, value]) =>
        value ? (
          <div>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ) : null,
      )}
    </dl>
  );
}
