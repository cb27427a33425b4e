// A double tap is one press. Its second half would land on whatever the first has put under the finger.

/** In milliseconds and in pixels. */
const [SOON, NEAR] = [450, 16];
/** These are meant to be pressed in quick runs. */
const REPEATABLE = "[aria-keyshortcuts]";

/** The last press that counted. @type {{ time: number, x: number, y: number, repeatable?: Element | null }} */
let last = { time: -Infinity, x: 0, y: 0 };
let ignoring = false;

addEventListener(
  "pointerdown",
  (event) => {
    const { timeStamp: time, clientX: x, clientY: y } = event;
    const repeatable = event.target instanceof Element ? event.target.closest(REPEATABLE) : null;
    const again = time - last.time < SOON && Math.hypot(x - last.x, y - last.y) < NEAR;
    ignoring = again && !(repeatable && repeatable === last.repeatable);
    if (ignoring) event.stopPropagation();
    else last = { time, x, y, repeatable };
  },
  { capture: true },
);
addEventListener(
  "click",
  (event) => {
    // A click with no `detail` is a key's.
    if (!ignoring || event.detail === 0) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  { capture: true },
);
// So too a held Enter, since the focus moves on to the next card.
addEventListener("keydown", (event) => {
  const onButton = event.target instanceof HTMLButtonElement && !event.target.matches(REPEATABLE);
  if (event.repeat && event.key === "Enter" && onButton) event.preventDefault();
});
