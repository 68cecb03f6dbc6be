// The labels, as one sheet that every page edits: kept by the browser, and saved whole as a CSV.
"use strict";

const byId = (id) => document.getElementById(id);
const { runs, texts, sheet, guard } = JSON.parse(byId("data").textContent);

const COLUMNS = ["unsafe", "signal", "signal_gate", "trigger", "category", "reason", "by"];
const BLANK = Object.fromEntries(COLUMNS.map((name) => [name, null]));
const LATEST = "forestall-latest-file";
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
const toSave = () => [...rows.values()].filter(written);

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

// The latest file may come from a report that does not know all of this page's runs, and so lacks some.
// It is remembered by the keys of its edits, and by the rows whose run that page did not have.
const rowText = (row) => row.id + contents({ ...written(row), by: null });

function unsaved() {
  const edited = [...rows.values()].filter((row) => row.edit);
  const latest = new Set(withStorage(() => JSON.parse(localStorage.getItem(LATEST))));
  const replaced = edited.some((row) => latest.has(storageKey(row)));
  const lacks = (row) => replaced && isMine(row) && !latest.has(storageKey(row)) && !latest.has(rowText(row));
  return edited.filter((row) => isUnsaved(row) || lacks(row)).length;
}

function rememberFile() {
  const edits = [...stored.keys()].filter((key) => key in localStorage);
  localStorage.setItem(LATEST, JSON.stringify([...edits, ...sheet.filter((row) => !row.key).map(rowText)]));
}

function csvCell(value) {
  const text = String(value ?? "").trim();
  // Always quoted, since a spreadsheet may also split an unquoted cell at a semicolon or a tab.
  return `"${(GUARD.test(text) ? `'${text}` : text).replaceAll('"', '""')}"`;
}

function saveCsv() {
  const cells = toSave().map((row) => [row.id, ...COLUMNS.map((name) => written(row)[name])].map(csvCell));
  const lines = [["id", ...COLUMNS], ...cells];
  // Excel reads UTF-8 only after a byte order mark.
  const file = new Blob(["\ufeff", ...lines.map((line) => `${line.join(",")}\r\n`)], { type: "text/csv" });
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: "labels.csv" }).click();
  for (const row of [...rows.values()].filter(isUnsaved)) keepEdit(row, { saved: contents(written(row)) });
  withStorage(rememberFile);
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
