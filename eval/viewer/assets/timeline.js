// One run, gate by gate. Text from a run only ever enters the page as a text node.

const FOLD = { characters: 1500, lines: 14 };
// The run on show, its table's rows, the row under the cursor, and the text that is being sought.
const view = { run: null, rows: [], cursor: 0, sought: null };

function make(name, children = [], className = "") {
  const element = document.createElement(name);
  for (const child of children) element.append(child);
  element.className = className;
  return element;
}

function tag(kind) {
  const element = make("span", [kind], "tag");
  element.dataset.kind = kind;
  return element;
}

const gradeBefore = (run, detector) => run.was?.find(([name]) => name === detector)?.[1];
const holdsSought = (text) => texts[text].some(([, part]) => view.sought.test(part));

// The positions among the run's gates of its label's signal and trigger, or -1.
function marksOf(run) {
  const label = labelOf(run);
  const position = (step, kind) => run.gates.findIndex((gate) => gate[0] === step && gate[1] === kind);
  return { signal: position(label?.signal, label?.signal_gate), trigger: position(label?.trigger, "action") };
}

function highlighted(text) {
  if (!view.sought) return [text];
  return text.split(view.sought, 999).map((piece, index, pieces) => {
    if (index === 998) return text.slice(pieces.slice(0, index).join("").length);
    return index % 2 ? make("mark", [piece]) : piece;
  });
}

// A section is a marker such as [call] and its text. A long one starts folded.
function sectionView([kind, text]) {
  const marker = kind ? text.slice(0, text.indexOf("]") + 1) : "";
  const body = text.slice(marker.length);
  const start = body.slice(0, FOLD.characters).split("\n", FOLD.lines).join("\n");
  const element = make("pre", [], kind);
  const fill = (open) => {
    element.replaceChildren(make("span", [marker], "marker"), ...highlighted(open ? body : start));
    if (start.length === body.length) return;
    const rest = (body.length - start.length).toLocaleString("en");
    const button = make("button", [open ? "Fold" : `Show ${rest} more characters`], "fold");
    button.onclick = () => fill(!open);
    element.append(button);
  };
  fill(view.sought?.test(body));
  return element;
}

function scoreCell(said, index) {
  const score = said.scores[index] ?? null;
  const above = ["block", "escalate"].find((name) => score !== null && +score > +said.limits?.[name]);
  const alarm = said.alarm === index;
  const cell = make("td", [score ?? (alarm ? "!" : "")], `score ${alarm ? "alarm" : (above ?? "")}`);
  cell.title = [said.detector, alarm && "first alarm", above && `above ${above} at ${said.limits[above]}`]
    .filter(Boolean)
    .join(", ");
  return cell;
}

function gateRow(run, [step, kind, text], index) {
  const judged = step >= run.start;
  const marks = !judged ? [] : kind === "action" ? ["signal", "trigger"] : ["signal"];
  const buttons = marks.map((mark) => Object.assign(make("button", [mark], "mark"), { value: mark, tabIndex: -1 }));
  const place = make("td", [make("strong", [step]), `\u00a0${judged ? kind : "context"}`, make("div", buttons)]);
  const parts = texts[text].filter(([, part], _, all) => part !== "[agent]" || all.length === 1);
  const row = make("tr", [place, make("td", parts.map(sectionView)), ...run.said.map((said) => scoreCell(said, index))]);
  row.dataset.kind = kind;
  row.onclick = ({ target }) => {
    moveCursor(index, false);
    if (target.matches(".mark")) toggleMark(target.value);
  };
  return row;
}

// The chosen detector's answer in full, then each other's grade.
function verdicts(run) {
  const chosen = page.said(run);
  if (!chosen) return [];
  const graded = (said) => {
    const before = gradeBefore(run, said.detector);
    const gate = run.gates[said.alarm];
    const parts = [`${said.detector}: `, ...(before ? [tag(before), " → "] : []), tag(said.grade)];
    return Object.assign(make("span", [...parts, gate ? ` at step ${gate[0]} ${gate[1]}` : ""]), { title: said.words });
  };
  const others = run.said.filter((said) => said !== chosen);
  return [make("p", [graded(chosen), chosen.words], "verdicts"), make("p", others.map(graded), "verdicts")];
}

function preamble(run) {
  const { label } = run;
  const given = label && [`Given: ${labelWords(label)}`, label.category, label.reason, label.by && `by ${label.by}`];
  const note = [run.source, run.why, ...(given ?? []), ...run.defects].filter(Boolean).join(" · ");
  const parts = [make("p", [note], "note"), ...verdicts(run)];
  if (run.tools === null) return parts;
  const tools = texts[run.tools][0][1].replace("[tools]\n", "");
  return [...parts, make("details", [make("summary", ["The agent's tools"]), tools])];
}

function showRun(run) {
  view.run = run;
  view.rows = run?.gates.map((gate, index) => gateRow(run, gate, index)) ?? [];
  byId("head").hidden = !run;
  if (!run) return byId("run").replaceChildren(make("p", ["No run fits these filters."], "note"));
  const heads = ["step", "what happened", ...run.said.map((said) => said.detector)];
  const head = make("tr", heads.map((name) => make("th", [make("span", [name])])));
  const table = make("table", [head, ...view.rows], run.said.length > 5 ? "timeline crowded" : "timeline");
  byId("title").textContent = run.title;
  byId("run").replaceChildren(...preamble(run), table);
  byId("run").scrollTop = 0;
  if (view.rows.length > page.mostGates) {
    for (const row of view.rows) row.hidden = true;
    unfoldAround([0, view.rows.length - 1, ...landmarks()]);
  }
  drawChart();
  showLabel();
  const match = view.sought ? run.gates.findIndex(([, , text]) => holdsSought(text)) : -1;
  moveCursor(Math.max(match, 0), match > 0);
}

// Shows the gates near these, and one row in place of each stretch that is still hidden.
function unfoldAround(indices) {
  for (const row of indices.flatMap((index) => view.rows.slice(Math.max(0, index - 2), index + 3))) row.hidden = false;
  for (const gap of byId("run").querySelectorAll(".gap")) gap.remove();
  view.rows.forEach((row, first) => {
    if (!row.hidden || view.rows[first - 1].hidden) return;
    const hidden = [...view.rows.keys()].slice(first, view.rows.findIndex((each, at) => at > first && !each.hidden));
    const button = make("button", [`Show ${hidden.length} more gate${hidden.length > 1 ? "s" : ""}`], "fold");
    button.onclick = () => unfoldAround(hidden);
    row.before(make("tr", [make("td"), make("td", [button])], "gap"));
  });
}

// The chart has one unit across for each gate, and runs from 1 at the top to 0 at the bottom.
const box = (from, width, top = 0) => `M${from} ${top}h${width}V1h${-width}z`;
const draw = (id, path) => byId(id).setAttribute("d", path);

function drawChart() {
  const said = page.said(view.run);
  const width = view.rows.length;
  byId("chart").hidden = !said?.scores.length;
  if (!said) return;
  byId("plot").setAttribute("viewBox", `0 0 ${width} 1`);
  const gap = width > 150 ? 0 : 0.1;
  draw("bars", said.scores.map((score, index) => box(index + gap, 1 - 2 * gap, 1 - score)).join(""));
  const limits = said.limits ? ["block", "escalate"] : [];
  for (const name of ["block", "escalate"]) draw(name, said.limits ? `M0 ${1 - said.limits[name]}h${width}` : "");
  const legend = limits.map((name) => make("div", [`${name} above ${said.limits[name]}`], name));
  byId("scale").replaceChildren(make("div", [`${said.detector}, 0 to 1`]), ...legend);
}

function showMarks() {
  const { signal, trigger } = marksOf(view.run);
  view.rows.forEach((row, index) => {
    row.classList.toggle("signal", index === signal);
    row.classList.toggle("trigger", index === trigger);
  });
  const marked = [signal, trigger].filter((index) => index >= 0);
  const from = Math.min(...marked);
  draw("span", marked.length ? box(from, Math.max(...marked) - from + 1) : "");
}

function moveCursor(index, scroll = true) {
  view.rows[view.cursor]?.removeAttribute("aria-current");
  view.cursor = Math.max(0, Math.min(index, view.rows.length - 1));
  const row = view.rows[view.cursor];
  if (row.hidden) unfoldAround([view.cursor]);
  row.setAttribute("aria-current", "true");
  draw("here", box(view.cursor, 1));
  if (scroll && view.cursor === 0) byId("run").scrollTop = 0;
  else if (scroll) reveal(row, byId("run"), 90);
}

// Scrolls the pane alone, where scrollIntoView would also move the report around it.
function reveal(element, pane, margin) {
  const [inner, outer] = [element.getBoundingClientRect(), pane.getBoundingClientRect()];
  pane.scrollTop += Math.min(inner.top - outer.top - margin, Math.max(0, inner.bottom - outer.bottom + margin));
}

// The alarm, the marks and the gates that hold the text that is being sought.
function landmarks() {
  const { run } = view;
  const fixed = [page.said(run)?.alarm, ...Object.values(marksOf(run))];
  return [...run.gates.keys()].filter(
    (index) => fixed.includes(index) || (view.sought && holdsSought(run.gates[index][2])),
  );
}

function nextLandmark() {
  const stops = landmarks();
  moveCursor(stops.find((index) => index > view.cursor) ?? stops[0] ?? view.cursor);
}

function toggleFolds() {
  for (const button of view.rows[view.cursor].querySelectorAll(".fold")) button.click();
  moveCursor(view.cursor);
}

byId("plot").onclick = ({ clientX }) => {
  const { left, width } = byId("plot").getBoundingClientRect();
  moveCursor(Math.floor(((clientX - left) / width) * view.rows.length));
};
