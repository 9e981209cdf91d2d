import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { sentence } from "./text";

interface CardProps {
  title: string;
  aside?: ComponentChildren;
  /** Dims the content while a newer answer is on its way. */
  busy?: boolean;
  children?: ComponentChildren;
}

export function Card({ title, aside, busy, children }: CardProps) {
  const id = useId();
  return (
    <section class="card" aria-labelledby={id} aria-busy={busy}>
      <div class="card-head">
        <h2 id={id}>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

export function Disclosure({ title, children }: Pick<CardProps, "title" | "children">) {
  return (
    <details class="disclosure">
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

export function Problem({ text }: { text?: string }) {
  return text ? (
    <p class="problem" role="alert">
      {sentence(text)}
    </p>
  ) : null;
}

export function Notes({ notes }: { notes?: string[] }) {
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
