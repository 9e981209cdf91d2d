import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  /** Takes back what the notice reports. */
  wayBack?: { label: string; go: () => void };
}

/** Stays until it is dismissed, or until the next move. */
export const notice = signal<Notice>();

export function tell(text: string, wayBack?: Notice["wayBack"]): void {
  notice.value = { text, wayBack };
}

export function dismiss(): void {
  notice.value = undefined;
}
