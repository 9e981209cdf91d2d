import { useEffect, useState } from "preact/hooks";
import { Engine } from "../engine/engine";
import { gameRequest, isEveryday, vocabularyOf, type Position } from "../ask/game";
import type { SimulateReport } from "../engine/protocol";
import { Distribution } from "../ui/bars";
import { Card, Problem } from "../ui/card";
import { Conditions } from "../ui/conditions";
import { Figures } from "../ui/figures";
import { once } from "../ui/once";
import { grouped } from "../ask/text";

type Outcome = Partial<{ report: SimulateReport; error: unknown }>;

/** Plays the hints against every secret. It has a worker of its own, which ends with the card. */
export function Simulate({ position }: { position: Position }) {
  const [running, setRunning] = useState(false);
  const [done, setDone] = useState(0);
  const [{ report, error }, setOutcome] = useState<Outcome>({});
  useEffect(() => {
    if (!running) return;
    const engine = new Engine();
    const leaving = new AbortController();
    const finish = (outcome: Outcome) => {
      if (leaving.signal.aborted) return;
      setOutcome(outcome);
      setRunning(false);
    };
    const request = gameRequest("simulate", position, {
      options: { vocabulary: vocabularyOf(position) },
    });
    setDone(0);
    engine
      .ask(request, { abandon: leaving.signal, onProgress: (progress) => setDone(progress.done) })
      .then(
        (report) => finish({ report }),
        (error: unknown) => finish({ error }),
      );
    return () => {
      leaving.abort();
      engine.close();
    };
  }, [running]);

  return (
    <Card title="Simulate the hints">
      {report?.games ? (
        <>
          <Figures
            figures={[
              ["Games", grouped(report.games)],
              ["Average", report.average?.toFixed(3)],
              ["Worst case", report.worst],
              ["Past the limit", position.rules.max_guesses !== null && grouped(report.lost)],
            ]}
          />
          <Distribution counts={report.distribution} />
          <Conditions game={position} more={[isEveryday(position) && "everyday words"]} />
        </>
      ) : (
        <>
          <p class="muted">
            {report
              ? "No secret fits these turns."
              : "Deduce plays its best guesses from here against the likely secrets, and counts how the games went. From the start of a game that can take many minutes."}
          </p>
          {running && <progress aria-label="Share simulated" value={done} />}
          <Problem error={running ? undefined : error} about={position} />
          <button class="button" onClick={once(() => setRunning(!running))}>
            {running ? "Cancel" : "Simulate"}
          </button>
        </>
      )}
    </Card>
  );
}
