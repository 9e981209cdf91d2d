import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { explain, type ErrorContext } from "../ask/errors";
import type { Wording } from "../engine/protocol";
import { sentence } from "../ask/text";

interface CardProps {
  title: string;
  /** A control that shows the title, and so takes its place. */
  picker?: ComponentChildren;
  aside?: ComponentChildren;
  /** Dims the content while a newer answer is on its way. */
  busy?: boolean;
  children?: ComponentChildren;
}

export function Card({ title, picker, aside, busy, children }: CardProps) {
  const id = useId();
  return (
    <section class="card" aria-labelledby={id} aria-busy={busy}>
      <div class="card-head">
        {picker && <div class="picker">{picker}</div>}
        <h2 id={id} class={picker ? "unseen" : undefined}>
          {title}
        </h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

interface DisclosureProps extends Pick<CardProps, "title" | "children"> {
  startsOpen?: boolean;
}

export function Disclosure({ title, startsOpen = false, children }: DisclosureProps) {
  const [open, setOpen] = useState(startsOpen);
  return (
    <details class="disclosure" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

interface ProblemProps {
  text?: string;
  /** In place of a text: what the engine threw, and what it was asked about. */
  error?: unknown;
  about?: ErrorContext;
}

export function Problem({ text, error, about }: ProblemProps) {
  const shown = error === undefined ? text : explain(error, about);
  return shown ? (
    <p class="problem" role="alert">
      {shown}
    </p>
  ) : null;
}

export function Notes({ notes }: { notes?: Wording[] }) {
  return (
    <>
      {notes?.map((note) => (
        <p class="muted">{sentence(note)}</p>
      ))}
    </>
  );
}

/** Read out by a screen reader when it changes, and not shown. */
export function Announcement({ text }: { text: string }) {
  return (
    <p class="unseen" role="status">
      {text}
    </p>
  );
}
