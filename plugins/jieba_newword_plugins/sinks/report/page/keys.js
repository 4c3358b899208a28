// The keyboard, and the guards that keep one press from deciding two words.

function nudge(event, step) {
  if (!byId("editor").open && view.current) editor.open(view.current);
  if (byId("editor").open) editor.nudge(event.shiftKey ? "start" : "stop", step);
}

// A key that is held down does these once.
const SINGLE_KEYS = {
  a: () => review.decide(true),
  r: () => review.decide(false),
  c: () => review.decide(null),
  u: review.undo,
  e: () => view.current && editor.open(view.current),
  n: () => editor.open(null),
  t: () => byId("retag").focus(),
  "/": () => byId("search").select(),
  escape: () => (view.search ? leaveSearch() : notify()),
};

const MOVING_KEYS = {
  j: () => view.moveBy(1),
  k: () => view.moveBy(-1),
  arrowdown: () => view.moveBy(1),
  arrowup: () => view.moveBy(-1),
  pagedown: () => view.moveBy(pageRows()),
  pageup: () => view.moveBy(-pageRows()),
  home: () => view.moveTo(0),
  end: () => view.moveTo(view.listed.length - 1),
  arrowleft: (event) => nudge(event, -1),
  arrowright: (event) => nudge(event, 1),
};

const SEARCH_KEYS = { enter: focusTable, arrowdown: focusTable, escape: leaveSearch };
const MENU_KEYS = { enter: focusTable, escape: focusTable };
const TYPING_KEYS = { enter: () => editor.confirm() };
const PASSAGE_KEYS = {
  ...TYPING_KEYS,
  arrowleft: MOVING_KEYS.arrowleft,
  arrowright: MOVING_KEYS.arrowright,
  arrowdown: () => editor.choose(editor.chosen + 1),
  arrowup: () => editor.choose(editor.chosen - 1),
};

// An input method or another alphabet hides the letter, but not the key's place.
function keyOf(event) {
  const hidden = ["Process", "Unidentified"].includes(event.key) || !/^[ -~]+$/.test(event.key);
  return (hidden ? event.code.replace("Key", "").replace("Slash", "/") : event.key).toLowerCase();
}

function keysAt(target) {
  if (byId("editor").open) return { passages: PASSAGE_KEYS, typed: TYPING_KEYS, "typed-tag": TYPING_KEYS }[target.id] ?? {};
  if (target === byId("search")) return SEARCH_KEYS;
  if (target.matches?.("select")) return MENU_KEYS;
  return target === byId("threshold") ? SINGLE_KEYS : { ...SINGLE_KEYS, ...MOVING_KEYS };
}

function actionOf(event) {
  const key = keyOf(event);
  const keys = keysAt(event.target);
  // While an input method is composing, the keys are its own. Safari tells only by the code.
  const composing = event.isComposing || event.keyCode === 229;
  if (event.altKey || (composing && event.target.matches?.("#search, #typed"))) return null;
  if (event.ctrlKey || event.metaKey) return key === "z" && !event.shiftKey && keys.u;
  return keys[key];
}

addEventListener("keydown", (event) => {
  const action = actionOf(event);
  const pressesButton = event.key === "Enter" && event.target.matches?.("button");
  if (action || (pressesButton && event.repeat)) event.preventDefault();
  if (action && (!event.repeat || keyOf(event) in MOVING_KEYS)) action(event);
});

// By the second click of a double click, another word may be under the pointer.
function dropSecondClick(event) {
  if (event.detail > 1 && !event.target.closest(".repeatable")) event.stopPropagation();
}

addEventListener("click", dropSecondClick, { capture: true });

// A button that kept the focus would be pressed again by a later Space or Enter, on another word.
addEventListener("mousedown", (event) => {
  if (byId("editor").open || !event.target.closest("button")) return;
  event.preventDefault();
  focusTable();
});
