import { Icon } from "./icon";

/** How much is known of a number: it is proven, or an estimate, or else an upper bound. */
export interface Certainty {
  proven: boolean;
  estimate?: boolean;
}

export const ProvenMark = () => (
  <span class="proven" role="img" aria-label="proven">
    <Icon name="check" />
  </span>
);

export function Cost({ cost, proven, estimate }: Certainty & { cost: number }) {
  if (estimate) return <span title="An estimate">≈ {cost.toFixed(2)}</span>;
  if (!proven) return <span title="At most">≤ {cost.toFixed(3)}</span>;
  return (
    <span>
      <ProvenMark />
      {cost.toFixed(3)}
    </span>
  );
}

/** Rounded up, so that an open gap never reads as none. */
export const gap = (cost: number, lowerBound: number) =>
  (Math.ceil((cost - lowerBound) * 1000) / 1000).toFixed(3);

export const lossCounts = "A lost game counts as 40 more guesses.";
