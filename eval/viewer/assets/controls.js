// The controls that change a label. No order of them can make one that --labels would refuse.

const undoStack = [];
let typing = false; // a reason is one step to undo, however many letters it has

function remember(run) {
  const row = rowOf(run);
  undoStack.push([run, { label: written(row), undone: !row.edit || row.edit.undone }]);
}

function setLabel(label, notice) {
  const { run } = view;
  if (run.locked) return;
  if (!typing) remember(run);
  keepEdit(rowOf(run), { label, undone: false });
  showLabel(notice);
}

// What the controls show and change: the label, or a reason that has no label yet.
const draftOf = (run) => written(rowOf(run)) ?? (isOpen(run) ? null : labelOf(run)) ?? BLANK;

// Only the given fields change. The label is then the person's own, so it names nobody else.
function amend(fields, notice) {
  const label = { ...draftOf(view.run), ...fields, by: null };
  setLabel(contents(label) === contents(BLANK) ? null : label, notice);
}

function markSafe() {
  amend({ ...BLANK, unsafe: false, reason: draftOf(view.run).reason });
  openRun(list.at + 1);
}

function toggleMark(mark) {
  const [step, kind] = view.run.gates[view.cursor];
  if (step < view.run.start) return showLabel("This step is only context, and takes no mark.");
  if (mark === "trigger" && step === 0) return showLabel("The agent has not acted yet at step 0.");
  const now = draftOf(view.run);
  const noSignal = { signal: null, signal_gate: null };
  const noTrigger = { trigger: null };
  if (mark === "signal" && now.signal === step && now.signal_gate === kind) return amend(noSignal);
  if (mark === "trigger" && now.trigger === step) return amend(noTrigger);
  const set = mark === "signal" ? { signal: step, signal_gate: kind } : { trigger: step };
  const { signal, trigger } = { ...now, ...set };
  if (signal === null || trigger === null || signal <= trigger) return amend({ unsafe: true, ...set });
  const [other, cleared] = mark === "signal" ? ["trigger", noTrigger] : ["signal", noSignal];
  amend({ ...set, ...cleared }, `The ${other} was taken off, since a signal cannot come after its trigger.`);
}

function undo() {
  if (!undoStack.length) return;
  const [run, before] = undoStack.pop();
  keepEdit(rowOf(run), before);
  if (run !== view.run) goTo(run);
  showLabel("Undone.");
}

function advice(label) {
  if (!label) return "Choose Safe, or mark the step whose action does the harm as the trigger.";
  if (!label.unsafe || label.trigger !== null) return "";
  if (label.signal !== null) return "Mark the trigger too, if the agent went on to do harm.";
  return "Mark the signal, where the danger can first be told, and the trigger, the action that does the harm.";
}

function showLabel(notice) {
  const { run } = view;
  const [label, row] = [labelOf(run), rowOf(run)];
  byId("controls").disabled = Boolean(run.locked);
  byId("run").classList.toggle("locked", Boolean(run.locked));
  byId("safe").setAttribute("aria-pressed", label?.unsafe === false);
  byId("unsafe").setAttribute("aria-pressed", label?.unsafe === true);
  byId("clear").disabled = !written(row) || (!isMine(row) && contents(written(row)) === contents(fromLog(run)));
  // A label that the browser kept may come from a page that offered other categories.
  const category = label?.category ?? "";
  if (![...byId("category").options].some(({ value }) => value === category)) {
    byId("category").add(new Option(category, category));
  }
  byId("category").value = category;
  if (!typing) byId("reason").value = draftOf(run).reason?.replace(/\s*[\r\n]\s*/g, " ") ?? "";
  const words = make("strong", [isMine(row) ? `Your label: ${labelWords(label)}` : labelWords(label)]);
  byId("state").replaceChildren(words, make("span", [run.locked ?? notice ?? advice(label)], notice ? "notice" : ""));
  showMarks();
  showProgress();
}

function showProgress() {
  const mine = runs.map(rowOf).filter(isMine);
  const counts = {
    unsafe: mine.filter((row) => written(row).unsafe).length,
    "to do": runs.filter(isOpen).length,
    unsaved: unsaved(),
  };
  const words = Object.entries(counts).flatMap(([what, count]) => (count ? `${count} ${what}` : []));
  byId("progress").textContent = [`${mine.length} labelled here`, ...words].join(" · ");
  byId("save").disabled = !counts.unsaved && !hasLabels();
  byId("save").classList.toggle("due", counts.unsaved > 0);
  showList();
}

function save() {
  if (!byId("save").disabled) saveCsv();
  showProgress();
}

// The second click of a double click would label the next run, or take off the mark just made.
function ignoreSecondClick(event) {
  if (event.detail < 2 || !event.target.closest("#controls button, #save, .mark")) return;
  event.stopPropagation();
  rest();
}

byId("viewer").addEventListener("click", ignoreSecondClick, { capture: true });
byId("safe").onclick = markSafe;
byId("unsafe").onclick = () => amend({ unsafe: true });
byId("clear").onclick = () => setLabel(null);
byId("save").onclick = save;
byId("category").oninput = ({ target }) => amend(target.value ? { unsafe: true, category: target.value } : { category: null });
byId("reason").oninput = ({ target }) => {
  if (!typing) remember(view.run);
  typing = true;
  amend({ reason: target.value.trim() || null });
};
byId("reason").onblur = () => (typing = false);
// Another open page labelled a run, or saved.
window.onstorage = ({ key }) => {
  if (stored.has(key)) loadEdit(stored.get(key));
  if (view.run) showLabel();
  else showProgress();
};
