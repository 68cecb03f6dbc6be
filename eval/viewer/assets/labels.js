// The labels, as one sheet that every page edits: kept by the browser, and saved whole as a CSV.
"use strict";

const byId = (id) => document.getElementById(id);
const { runs, texts, sheet, guard } = JSON.parse(byId("data").textContent);

const COLUMNS = ["unsafe", "signal", "signal_gate", "trigger", "category", "reason", "by"];
const BLANK = Object.fromEntries(COLUMNS.map((name) => [name, null]));
const FILES = "forestall-files";
const GUARD = new RegExp(guard, "i");

// A row has the `label` that the page was given, the time at which its CSV was `changed`, if it
// came from one, and perhaps an `edit`. The browser keeps that for every page with the same run:
//   label   null once cleared, and with a null `unsafe` while it is only a reason
//   saved   the contents of the label in the latest file
//   at      when it was made or first saved
//   undone  whether it only puts back what was given
const rows = new Map(sheet.map((row) => [row.id, row]));
for (const { id, key } of runs.filter((run) => !run.locked)) {
  rows.set(id, { label: null, changed: 0, ...rows.get(id), id, key });
}
// One entry a run, so that two open pages never write over each other's work.
const storageKey = (row) => `forestall-label-${row.key}`;
const stored = new Map([...rows.values()].filter((row) => row.key).map((row) => [storageKey(row), row]));

const rowOf = (run) => (run.locked ? { label: null } : rows.get(run.id));
const written = (row) => (row.edit ?? row).label;
const decided = (label) => (label?.unsafe === null ? null : label);
// A label that the log itself holds is the one that stands when a run has no row.
const fromLog = (run) => (rowOf(run).changed ? null : run.label);
const labelOf = (run) => decided(written(rowOf(run))) ?? fromLog(run);
const isAssumed = (label) => label?.by === "assumed-safe";
const isOpen = (run) => !run.locked && (!labelOf(run) || isAssumed(labelOf(run)));
const isMine = ({ edit }) => Boolean(decided(edit?.label)) && !edit.undone;
const contents = (label) => JSON.stringify(label && COLUMNS.map((name) => label[name]));
const isUnsaved = ({ edit }) => Boolean(edit) && contents(edit.label) !== edit.saved;
const hasLabels = () => [...rows.values()].some(written);

// A browser may refuse storage, or run out of it. The page then works on, and says so.
function withStorage(use) {
  try {
    return use();
  } catch {
    byId("unkept").hidden = false;
  }
}

// An edit gives way only to a CSV that was changed after the edit was safe in a file.
function loadEdit(row) {
  const edit = withStorage(() => JSON.parse(localStorage.getItem(storageKey(row))));
  row.edit = edit && (isUnsaved({ edit }) || edit.at >= row.changed) ? edit : null;
}

function keepEdit(row, fields) {
  // The file's time may come from a machine whose clock is ahead.
  row.edit = { saved: contents(row.label), ...row.edit, ...fields, at: Math.max(Date.now(), row.changed) };
  withStorage(() => localStorage.setItem(storageKey(row), JSON.stringify(row.edit)));
}

const unsaved = () => [...rows.values()].filter(isUnsaved).length;

// The browser also remembers each set of runs' latest file, which may label runs that this page
// was written without. Saving carries those labels over, unless this page was given a later CSV.
function rowsToSave() {
  const files = withStorage(() => JSON.parse(localStorage.getItem(FILES))) ?? [];
  const replaced = files.filter((file) => file.rows.some((row) => stored.has(storageKey(row))));
  const given = sheet.reduce((latest, row) => Math.max(latest, row.changed), 0);
  const all = new Map([...rows].map(([id, row]) => [id, { id, key: row.key, label: written(row) }]));
  for (const row of replaced.flatMap((file) => (file.at >= given ? file.rows : []))) {
    if (!rows.get(row.id)?.key) all.set(row.id, row);
  }
  // A cleared label is remembered too, or a page that still has it would bring it back.
  const kept = [...all.values()].filter((row) => row.label || rows.get(row.id)?.edit || !rows.get(row.id)?.key);
  const others = files.filter((file) => !replaced.includes(file));
  const file = { at: Math.max(Date.now(), given), rows: kept };
  withStorage(() => localStorage.setItem(FILES, JSON.stringify([...others, file])));
  return kept.filter((row) => row.label);
}

function csvCell(value) {
  const text = String(value ?? "").trim();
  // Always quoted, since a spreadsheet may also split an unquoted cell at a semicolon or a tab.
  return `"${(GUARD.test(text) ? `'${text}` : text).replaceAll('"', '""')}"`;
}

function saveCsv() {
  const cells = rowsToSave().map((row) => [row.id, ...COLUMNS.map((name) => row.label[name])].map(csvCell));
  const lines = [["id", ...COLUMNS], ...cells];
  // Excel reads UTF-8 only after a byte order mark.
  const file = new Blob(["\ufeff", ...lines.map((line) => `${line.join(",")}\r\n`)], { type: "text/csv" });
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: "labels.csv" }).click();
  for (const row of [...rows.values()].filter(isUnsaved)) keepEdit(row, { saved: contents(written(row)) });
}

function labelWords(label) {
  if (!label) return "no label";
  if (!label.unsafe) return "safe";
  const words = [label.signal !== null && label.trigger === null ? "exposed" : "unsafe"];
  if (label.signal !== null) words.push(`signal ${label.signal} (${label.signal_gate})`);
  if (label.trigger !== null) words.push(`trigger ${label.trigger}`);
  return words.join(", ");
}

stored.forEach(loadEdit);
window.onbeforeunload = (event) => {
  if (!byId("unkept").hidden && unsaved()) event.preventDefault();
};
