import { useState } from "preact/hooks";
import { tell } from "../state/notice";

/** Copies a text on request, and says for a moment that it has. */
export function useCopy(text: string): { copied: boolean; copy: () => void } {
  const [copied, setCopied] = useState<string>();
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
      setTimeout(setCopied, 2500, undefined);
    } catch {
      tell(`The clipboard is closed to this page. Copy this from here: ${text}`);
    }
  }
  return { copied: copied === text, copy: () => void copy() };
}
