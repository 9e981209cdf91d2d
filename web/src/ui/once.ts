/**
 * Some taps put another control under the finger, as when a row goes and the next one moves up.
 * The second half of a double tap must not reach that control, whichever it is.
 */

const doubleTapMs = 400;
const doubleTapPixels = 20;

let last: MouseEvent | undefined;

function swallowRepeat(event: MouseEvent): void {
  // A click by keyboard has no count. Touch screens do not all count past one.
  if (!last || event.detail === 0) return;
  const near = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY);
  const soon = event.detail > 1 || event.timeStamp - last.timeStamp < doubleTapMs;
  if (near <= doubleTapPixels && soon) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === "click") last = undefined;
}

// A list of choices opens on the press already.
for (const type of ["mousedown", "click"] as const) addEventListener(type, swallowRepeat, true);

/** Makes a click handler that a double tap runs only once. */
export const once = (action?: () => void) => (event: MouseEvent) => {
  if (event.detail > 0) last = event;
  action?.();
};
