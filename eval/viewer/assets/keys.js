// The keyboard. The focus rests on the timeline, and comes back to it after every control.

const MOVES = {
  ArrowDown: () => moveCursor(view.cursor + 1),
  ArrowUp: () => moveCursor(view.cursor - 1),
  Home: () => moveCursor(0),
  End: () => moveCursor(Infinity),
  ArrowRight: () => openRun(list.at + 1),
  ArrowLeft: () => openRun(list.at - 1),
  a: nextLandmark,
};
Object.assign(MOVES, { j: MOVES.ArrowDown, k: MOVES.ArrowUp, n: MOVES.ArrowRight, p: MOVES.ArrowLeft });

// These do not repeat, so that a key held down cannot label runs that nobody saw.
const ACTIONS = {
  s: markSafe,
  u: () => amend({ unsafe: true }),
  g: () => toggleMark("signal"),
  t: () => toggleMark("trigger"),
  c: () => byId("category").focus(),
  r: () => byId("reason").select(),
  x: () => byId("clear").click(),
  z: undo,
  o: toggleFolds,
  "/": () => byId("find").select(),
};

const rest = () => byId("run").focus({ preventScroll: true });

function actionFor(event) {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (event.ctrlKey || event.metaKey) return key === "s" && save;
  if (event.altKey || event.isComposing) return null;
  if (event.target.matches("input, select")) return ["Enter", "Escape"].includes(key) && rest;
  if (!view.run && key !== "/") return null;
  return MOVES[key] ?? (ACTIONS[key] && (event.repeat ? () => {} : ACTIONS[key]));
}

byId("viewer").onkeydown = (event) => {
  const action = actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
};
byId("viewer").onclick = ({ target }) => {
  if (!target.closest("input, select, label")) rest();
};
// A choice made with the mouse is final, where one made by typing goes on until Enter.
for (const select of byId("viewer").querySelectorAll("select")) {
  let byMouse = false;
  select.onpointerdown = () => (byMouse = true);
  select.onkeydown = select.onblur = () => void (byMouse = false);
  select.onchange = () => byMouse && rest();
}
