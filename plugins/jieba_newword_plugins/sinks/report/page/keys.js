// The keyboard.

const KEYS = {
  a: () => view.decide(true),
  r: () => view.decide(false),
  c: () => view.decide(null),
  u: () => view.undo(),
  j: () => view.moveTo(view.place + 1),
  k: () => view.moveTo(view.place - 1),
  arrowdown: () => KEYS.j(),
  arrowup: () => KEYS.k(),
  pagedown: () => view.moveTo(view.place + pageRows()),
  pageup: () => view.moveTo(view.place - pageRows()),
  home: () => view.moveTo(0),
  end: () => view.moveTo(Infinity),
  "/": () => byId("search").select(),
  escape: () => notify(),
};

function actionOf(event) {
  const { target } = event;
  if (target === byId("search")) {
    // While an input method is composing, these keys are its own.
    const leaves = ["Enter", "Escape", "ArrowDown"].includes(event.key) && !event.isComposing && event.keyCode !== 229;
    return leaves && (() => leaveSearch(event.key === "Escape"));
  }
  // An input method or another alphabet hides the letter, but not the key's place.
  const typed = event.key !== "Process" && /^[!-~]+$/.test(event.key);
  const key = (typed ? event.key : event.code.replace("Key", "")).toLowerCase();
  if (event.ctrlKey || event.metaKey || event.altKey) return key === "z" && !event.altKey && !event.shiftKey && KEYS.u;
  const ownedByControl = key.length > 1 && target.matches?.("input, select");
  return !ownedByControl && KEYS[key];
}

function leaveSearch(clearing) {
  if (clearing) view.filter({ search: (byId("search").value = "") });
  byId("table").focus();
}

addEventListener("keydown", (event) => {
  const action = actionOf(event);
  if (!action) return;
  event.preventDefault();
  action();
});
