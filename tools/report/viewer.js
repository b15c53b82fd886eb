// Draws the JSON report that the page holds.
//
// A model's graph is too large to draw whole, but what is constant in it falls
// into small pieces. Each piece gets a card, and the pieces of repeated layers
// share one. Text from the report enters the page only through text nodes.

"use strict";

const byId = (id) => document.getElementById(id);
const report = JSON.parse(byId("report").textContent);

//===-- Helpers -----------------------------------------------------------===//

/** `element("p.muted", ...children)`. Strings become text; falsy ones go. */
function element(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const result = document.createElement(tag);
  result.classList.add(...classes);
  return fill(result, ...children);
}

function fill(parent, ...children) {
  parent.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return parent;
}

function button(selector, onclick, ...children) {
  return Object.assign(element("button" + selector, children), {onclick});
}

/** A name on one line. The style cuts its start, which layers have in common. */
const clipped = (name) => element("span.name.clip", element("bdi", name));

/** Text whose names and paths wrap between their parts, and not inside one. */
const breakable = (text) => text.split(/(?<=[_/]|\D\.|\.(?=\D))(?=\w)/)
  .map((part, index) => [index && element("wbr"), part]);

function groupBy(items, getKey) {
  const groups = new Map();
  for (const item of items) {
    const key = getKey(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return [...groups.values()];
}

const sum = (items, get) => items.reduce((total, x) => total + get(x), 0);
const max = (items, get) => items.reduce((m, x) => Math.max(m, get(x)), 0);
const maskNumbers = (name) => name.replace(/\d+/g, "0");
const formatNumber = (n) => n.toLocaleString("en");
const count = (n, noun) => `${formatNumber(n)} ${noun}${n === 1 ? "" : "s"}`;
const times = (n) => (n > 1 ? ` \u00d7${formatNumber(n)}` : "");
const formatTime = (ms) => `${ms.toLocaleString("en", { maximumSignificantDigits: 3 })} ms`;
const formatPlace = (site) => (site.layer ? `${site.layer}, ` : "") +
  site.location + (site.function && ` in @${site.function}`);

function formatBytes(bytes) {
  const units = ["B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"];
  let unit = 0;
  for (; bytes >= 1024; ++unit) bytes /= 1024;
  // Ties go to even, as they do in the report's own sentences.
  const figure = bytes.toLocaleString("en", {
    minimumFractionDigits: unit ? 1 : 0, maximumFractionDigits: 1,
    roundingMode: "halfEven", useGrouping: false,
  });
  return `${figure} ${units[unit]}`;
}

function formatChange(bytes) {
  if (!bytes) return "no change";
  return (bytes > 0 ? "+" : "\u2212") + formatBytes(Math.abs(bytes));
}

//===-- The graph ---------------------------------------------------------===//

/** Two reasons are by design, so they are not drawn as something to fix. */
const KINDS = ["kept", "hoisted", "absorbed", "not-leaf", "runtime-input"];

const sources = report.sources.map((source) => ({
  ...source,
  kind: "source",
  title: source.name || "literal",
  note: source.name ? formatBytes(source.bytes) : source.type,
}));
const ops = report.decisions.map((op) => ({
  ...op,
  kind: op.by_design ? "not-leaf"
    : KINDS.includes(op.reason) ? op.reason : op.outcome,
  title: op.computes ?? op.op,
  note: op.outcome === "kept" ? op.reason : op.outcome,
}));
/** Producers come before their users. */
const nodes = [...sources, ...ops];

nodes.forEach((node, index) =>
  Object.assign(node, {index, inputs: [], users: [], tensors: []}));
for (const op of ops) {
  op.inputs = [...new Set([
    ...op.source_ids.map((id) => sources[id]),
    ...op.operands.map((id) => ops[id]),
  ])];
  for (const input of op.inputs) input.users.push(op);
}
for (const tensor of report.tensors) {
  ops[tensor.decision]?.tensors.push(tensor);
  for (const id of tensor.source_ids) sources[id].tensors.push(tensor);
}
for (const node of nodes)
  node.text = [
    node.title, node.op, node.outcome, node.reason, node.type,
    formatPlace(node), node.other_locations, node.tensors.map((t) => t.name),
  ].flat().join(" ").toLowerCase();

const isRuntime = (node) => node.kind === "runtime-input";
const constantInputs = (node) => node.inputs.filter((n) => !isRuntime(n));

/** Connected pieces. Run-time values and widely shared ones join nothing. */
function findPieces() {
  const MAX_USERS = 4, MAX_NODES = 16;
  const joins = (node) => !isRuntime(node) && node.users.length <= MAX_USERS;
  const pieces = [];
  const seen = new Set();
  for (const start of nodes) {
    if (seen.has(start)) continue;
    const members = new Set([start]);
    for (const node of members) {
      seen.add(node);
      for (const input of node.inputs) if (joins(input)) members.add(input);
      if (joins(node)) for (const user of node.users) members.add(user);
    }
    // A large piece is cut in program order, each source with its first user.
    const position = (node) =>
      node.kind === "source" && node.users.length ? node.users[0].index - 0.5
                                                  : node.index;
    const sorted = [...members].sort((a, b) => position(a) - position(b));
    for (let i = 0; i < sorted.length; i += MAX_NODES) {
      const own = sorted.slice(i, i + MAX_NODES);
      // Inputs from other pieces are drawn again here.
      const context = own.flatMap(constantInputs).slice(0, 2 * MAX_NODES);
      pieces.push(makePiece(own, [...new Set([...own, ...context])]));
    }
  }
  return pieces;
}

function makePiece(own, drawn) {
  drawn.sort((a, b) => a.index - b.index);
  const named = drawn.filter((node) => node.name);
  const piece = {
    own,
    drawn,
    title: named.sort((a, b) => b.bytes - a.bytes)[0]?.name ?? own.at(-1).title,
    key: drawn.map((n) => maskNumbers(n.title) + " " + n.reason).join("\n"),
    // What the user can act on comes first, then the most work saved.
    rank: ["kept", "hoisted", "absorbed"].map((kind) =>
      sum(own, (node) => (node.kind === kind ? node.cost + 1 : 0))),
  };
  for (const node of own) node.piece = piece;
  return piece;
}

const cards = groupBy(findPieces(), (piece) => piece.key).map((pieces) => {
  const rank = [0, 1, 2].map((i) => sum(pieces, (piece) => piece.rank[i]));
  const card = {pieces, rank, current: pieces[0]};
  for (const piece of pieces) piece.card = card;
  return card;
});
cards.sort((a, b) => a.rank.map((r, i) => b.rank[i] - r).find(Boolean) ?? 0);

const NODE = {height: 40, gapX: 10, gapY: 20};
/** Wide enough for the whole name, unless that is very long. */
const getWidth = (node) =>
  Math.min(Math.max(7.3 * node.title.length + 30, 168), 480);
const center = (cell) => cell.x + cell.width / 2;

/** Gives each node a row, counted from the bottom, with short edges. */
function assignRows(drawn) {
  const places = new Map(drawn.map((node) =>
    [node, {row: 0, width: getWidth(node), below: []}]));
  for (const node of [...drawn].reverse()) {
    const place = places.get(node);
    const inputs = constantInputs(node).map((n) => places.get(n));
    place.inputs = inputs.filter(Boolean);
    for (const input of place.inputs) {
      input.row = Math.max(input.row, place.row + 1);
      input.below.push(place);
    }
  }
  for (const place of places.values())
    if (!place.below.length && place.inputs.length)
      place.row = Math.min(...place.inputs.map((input) => input.row)) - 1;
  return places;
}

/** Places each node as near its users as fits. */
function layOut(drawn) {
  const places = assignRows(drawn);
  // An edge that skips rows gets a lane in each, so that no node hides it.
  const cells = [...places.values()];
  for (const cell of cells) {
    const far = cell.below.filter((user) => user.row < cell.row - 1);
    if (!far.length) continue;
    const lane = {row: cell.row - 1, width: 0, below: far};
    cell.below = [...cell.below.filter((user) => !far.includes(user)), lane];
    cells.push(lane);
  }
  const rows = groupBy(cells, (cell) => cell.row);
  rows.sort((a, b) => a[0].row - b[0].row);
  const measure = (row) => sum(row, (c) => c.width + NODE.gapX) - NODE.gapX;
  const pull = (cell) => sum(cell.below, center) / (cell.below.length || 1);
  const width = max(rows, measure);
  const stepY = NODE.height + NODE.gapY;
  rows.forEach((row, level) => {
    let x = (width - measure(row)) / 2;
    for (const cell of row.sort((a, b) => pull(a) - pull(b))) {
      Object.assign(cell, {x, y: (rows.length - 1 - level) * stepY});
      x += cell.width + NODE.gapX;
    }
  });
  return {places, cells, width, height: rows.length * stepY - NODE.gapY};
}

//===-- Cards -------------------------------------------------------------===//

const PAGE = 48;
const view = {terms: [], limit: PAGE, selected: null, kinds: new Set(KINDS)};
if (!ops.every(isRuntime)) view.kinds.delete("runtime-input");

const matchesText = (node) => view.terms.every((t) => node.text.includes(t));

/** A search looks at every node; without one, the chips choose. */
function isWanted(node) {
  if (view.terms.length) return matchesText(node);
  return node.kind === "source" ? !ops.length : view.kinds.has(node.kind);
}

function setBox(target, box) {
  for (const key in box) target.style[key] = `${box[key]}px`;
  return target;
}

function drawEdges(cells) {
  const NS = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(NS, "svg");
  svg.ariaHidden = "true";
  // Edges start at the top of their cell: a node covers that, a lane does not.
  for (const from of cells)
    for (const to of from.below) {
      const middle = to.y - NODE.gapY / 2;
      svg.appendChild(document.createElementNS(NS, "path")).setAttribute("d",
        `M${center(from)} ${from.y} v${NODE.height} C${center(from)} ` +
        `${middle} ${center(to)} ${middle} ${center(to)} ${to.y}`);
    }
  return svg;
}

function drawNode(node, {x, y, width}) {
  const box = button(`.node.${node.kind}`, () => select(node),
    clipped(node.title), element("span.clip", node.note));
  box.title = node.title;
  box.dataset.node = node.index;
  box.classList.toggle("unmatched", !matchesText(node));
  box.onkeydown = (event) => {
    const next = {ArrowUp: node.inputs, ArrowDown: node.users}[event.key];
    if (!next?.length) return;
    event.preventDefault();
    reveal(next.find((other) => other.piece === node.piece) ?? next[0]);
  };
  return setBox(box, {left: x, top: y, width, height: NODE.height});
}

function drawCard(card) {
  const {shown, current} = card;
  const at = shown.indexOf(current);
  const stepper = (by, glyph, ariaLabel) => Object.assign(
    button(".step", () => {
      card.current = shown.at((at + by) % shown.length);
      drawCard(card).querySelectorAll(".step")[by < 0 ? 0 : 1].focus();
      markSelection();
    }, glyph), {ariaLabel});
  const {places, cells, width, height} = layOut(current.drawn);
  const boxes = [...places].sort(([, a], [, b]) => a.y - b.y || a.x - b.x);
  const canvas = element("div.canvas", drawEdges(cells),
    boxes.map(([node, place]) => drawNode(node, place)));
  return fill(card.element ??= element("div.card.panel"),
    element("header", clipped(current.title),
      shown.length > 1 && [
        stepper(-1, "\u2039", "Previous layer"),
        element("span.muted", `${at + 1} of ${formatNumber(shown.length)}`),
        stepper(+1, "\u203a", "Next layer"),
      ]),
    element("div.scroller", setBox(canvas, {width, height})));
}

function drawGraph() {
  const chosen = view.selected?.piece;
  for (const card of cards) {
    card.shown = card.pieces.filter(
      (piece) => piece.own.some(isWanted) || piece === chosen);
    if (!card.shown.includes(card.current)) card.current = card.shown[0];
  }
  const shown = cards.filter((card) => card.shown.length);
  const page = shown.filter((c, i) => i < view.limit || c === chosen?.card);
  fill(byId("graph"), page.map(drawCard));
  byId("more").hidden = page.length === shown.length;
  const wanted = nodes.filter(isWanted).length;
  fill(byId("status"), !wanted ? "nothing to show"
    : `${count(wanted, view.terms.length ? "node" : "op")} in ` +
      count(shown.length, "pattern"));
  for (const chip of byId("kinds").children)
    chip.ariaPressed = !view.terms.length && view.kinds.has(chip.value);
  markSelection();
}

function markSelection() {
  const chain = new Set(view.selected ? findChain(view.selected) : []);
  for (const box of document.querySelectorAll(".node")) {
    const node = nodes[box.dataset.node];
    box.ariaCurrent = node === view.selected;
    box.classList.toggle("cause", chain.has(node));
  }
}

function select(node) {
  view.selected = node;
  fill(byId("details"), node ? describe(node) : describeCostliest());
  byId("details").scrollTop = 0;
  markSelection();
}

/** Selects a node whose card may be filtered out or show another layer. */
function reveal(node) {
  const {card} = node.piece;
  card.current = node.piece;
  select(node);
  drawGraph();
  const box = card.element.querySelector(`[data-node="${node.index}"]`);
  box.scrollIntoView({block: "nearest", inline: "nearest"});
  box.focus();
}

function setFilter(text) {
  byId("filter").value = text;
  view.terms = text.toLowerCase().split(/\s+/).filter(Boolean);
  view.limit = PAGE;
  select(null);
  drawGraph();
}

//===-- Details -----------------------------------------------------------===//

/** The hops to the first cause or, if the op is absorbed, to a stored value. */
function findChain(start) {
  const chain = new Set([start]);
  for (const node of chain) {
    const next = node.kind !== "absorbed" ? ops[node.via]
      : node.users.find((user) => user.kind === "hoisted") ??
        node.users.find((user) => user.kind === "absorbed");
    if (next) chain.add(next);
  }
  return [...chain].slice(1);
}

/** The sources that the op is computed from, largest first. */
function findSources(op) {
  const reached = new Set(constantInputs(op));
  for (const node of reached)
    for (const input of constantInputs(node)) reached.add(input);
  return [...reached].filter((node) => node.kind === "source")
    .sort((a, b) => b.bytes - a.bytes);
}

const lines = (title, ...notes) => [
  element("span.name", breakable(title)),
  notes.map((note) => note && element("span.muted", breakable(note))),
];
const siteRow = (site) => element("div.row", lines(site.op, formatPlace(site)));
const tensorRow = (tensor) => element("div.row.hoisted",
  lines(tensor.name || tensor.type, `${tensor.form}: adds ` +
    `${formatBytes(tensor.bytes_added)}, frees ${formatBytes(tensor.bytes_freed)}`));

function nodeRow(node) {
  const use = node.kept_alive_by;
  const fate = use ? `kept alive by ${use.op} at ${formatPlace(use)}` : "freed";
  return button(`.row.${node.kind}`, () => reveal(node), lines(node.title,
    `${node.note} \u00b7 ${node.kind === "source" ? fate : formatPlace(node)}`));
}

/** A titled list, with the middle left out if it is long. */
function section(title, items, draw) {
  const END = 5;
  if (!items.length) return null;
  const omitted = items.length - 2 * END;
  return [element("h3", title), omitted <= 1 ? items.map(draw) : [
    items.slice(0, END).map(draw),
    element("div.row.muted", `\u2026 ${formatNumber(omitted)} more`),
    items.slice(-END).map(draw),
  ]];
}

function describe(node) {
  const isSource = node.kind === "source";
  const facts = [
    ["Place", formatPlace(node)],
    ...(node.other_locations ?? []).slice(0, 8).map((at) => ["Also at", at]),
    ["Type", node.type],
    ["Size", formatBytes(node.bytes)],
    ["Op", node.op],
    ...(isSource ? [] : [["Cost", `${formatNumber(node.cost)} per run`]]),
  ];
  const fate = node.kept_alive_by ? "kept alive" : "freed";
  return [
    button(".back", () => select(null), "\u2039 Overview"),
    element("h2", breakable(node.title)),
    element(`span.chip.${node.kind}`,
      isSource ? `source: ${fate}` : `${node.outcome}: ${node.reason}`),
    node.detail && element("p", breakable(node.detail)),
    node.suggestion &&
      element("p.advice", element("b", "Try: "), node.suggestion),
    element("dl.facts", facts.map(([term, value]) =>
      [element("dt", term), element("dd.name", breakable(value ?? ""))])),
    section(node.kind === "absorbed" ? "Folded into" : "Because of",
      findChain(node), nodeRow),
    section("First cause", [node.caused_by].filter(Boolean), siteRow),
    section("Kept alive by", [node.kept_alive_by].filter(Boolean), siteRow),
    section("Stored as", node.tensors, tensorRow),
    section("Reads", findSources(node), nodeRow),
    section("Read by", node.users, nodeRow),
  ];
}

function describeCostliest() {
  const rows = cards.filter((card) => card.rank[0]).slice(0, 10).map((card) => {
    const [piece] = card.pieces;
    const [op] = piece.own.filter((node) => node.kind === "kept")
      .sort((a, b) => ("via" in a) - ("via" in b) || b.cost - a.cost);
    return button(".row.kept", () => reveal(op),
      lines(piece.title + times(card.pieces.length),
        `${op.op} \u00b7 ${op.reason}`));
  });
  return [
    element("h2", "Kept, costliest first"),
    rows.length ? rows : element("p", "Nothing was kept that calls for action."),
    element("h3", "Getting around"),
    element("p.muted", "Select a node to see its reason and its causes. " +
      "Repeated layers share a card. \u2191 and \u2193 follow the edges, " +
      "/ goes to the filter, and Esc comes back here."),
  ];
}

//===-- Totals and charts -------------------------------------------------===//

const countKind = (kind) => ops.filter((op) => op.kind === kind).length;

function drawTotals() {
  const s = report.summary;
  const total = (kind, term, figure, note) => element(`div.panel${kind}`,
    element("dt", term), element("dd.figure", figure), element("dd.muted", note));
  document.title = `Prefold: ${report.model || "report"}`;
  fill(byId("model"), breakable(report.model || "report"));
  fill(byId("flags"), report.flags ? `with ${report.flags}` : "with no flags");
  const compact = (n) =>
    n.toLocaleString("en", {notation: "compact", maximumSignificantDigits: 3});
  fill(byId("totals"),
    s.cpu && [
      total("", "Work on weights in each run", compact(s.weight_work_after),
        `was ${compact(s.weight_work_before)} operations and bytes`),
      total("", `Estimated time on ${s.cpu}`,
        formatTime(s.milliseconds_after),
        `was ${formatTime(s.milliseconds_before)}`),
    ],
    total(".hoisted", "Folded", count(s.hoisted + s.absorbed, "op"),
      `into ${count(s.hoisted, "value")}`),
    total(".kept", "Kept", count(s.kept - countKind("runtime-input"), "op"),
      `${formatNumber(countKind("not-leaf"))} of them by design`),
    total("", "Constants", formatChange(s.bytes_after - s.bytes_before),
      `${formatBytes(s.bytes_before)} \u2192 ${formatBytes(s.bytes_after)}`),
    total("", "Growth budget used", formatBytes(s.budget_used),
      `of ${s.budget === null ? "unlimited" : formatBytes(s.budget)}` +
      (s.budget_note ? `. ${s.budget_note}` : "")));
}

function drawAdvice() {
  byId("next").hidden = !report.advice?.length;
  fill(byId("advice"), report.advice?.map((advice) => element("li",
    element("span.name", (advice.drop ? "drop " : "") + advice.flag),
    `: ${advice.summary}`, element("p.muted", advice.figures))));
}

function drawTimes() {
  const functions = report.summary.functions?.filter((f) => f.layers.length) ?? [];
  byId("times").hidden = !functions.length;
  fill(byId("functions"), functions.slice(0, 8).map((f) => element("div.panel",
    element("h3", `@${f.name}: ${formatTime(f.milliseconds_after)}`),
    element("p.muted", `Was ${formatTime(f.milliseconds_before)}.` + (f.assumed_extent ?
      ` The dynamic sizes of each tensor are taken to multiply to ${f.assumed_extent}.` : "")),
    f.layers.slice(0, 8).map((layer) => element("p",
      `${formatTime(layer.milliseconds)}: ${formatNumber(layer.count)} \u00d7 ${layer.op}, ${layer.shape}`)))));
}

function bar(kind, start, length, scale) {
  const result = element(`span.bar.${kind}`);
  result.style.marginLeft = `${100 * start / (scale || 1)}%`;
  result.style.width = length ? `max(2px, ${100 * length / scale}%)` : "0";
  return result;
}

function drawWaterfall() {
  const {bytes_before: before, bytes_after: after} = report.summary;
  const freed = sum(report.tensors, (tensor) => tensor.bytes_freed);
  const added = sum(report.tensors, (tensor) => tensor.bytes_added);
  const row = (label, kind, start, length, text) => element("div.bar-row",
    element("span", label),
    element("span.track", bar(kind, start, length, Math.max(before, after))),
    element("span", text));
  fill(byId("waterfall"), element("h3", "All constants"),
    row("Before", "total", 0, before, formatBytes(before)),
    row("Freed", "source", before - freed, freed, formatChange(-freed)),
    row("Stored", "hoisted", before - freed, added, formatChange(added)),
    row("After", "total", 0, after, formatBytes(after)));
}

function drawLedger() {
  const getName = (t) => t.name || t.sources[0] || t.type || t.form;
  const groups = groupBy(report.tensors, (t) => maskNumbers(getName(t)))
    .map((tensors) => ({
      tensors,
      added: sum(tensors, (tensor) => tensor.bytes_added),
      freed: sum(tensors, (tensor) => tensor.bytes_freed),
    }));
  const size = (group) => Math.max(group.added, group.freed);
  const change = (group) => Math.abs(group.added - group.freed);
  groups.sort((a, b) => change(b) - change(a) || size(b) - size(a));
  const [top, rest] = [groups.slice(0, 6), groups.slice(6)];
  const scale = max(top, size);
  const rows = top.map(({tensors, added, freed}) => {
    const [first] = tensors;
    const node = ops[first.decision] ?? sources[first.source_ids[0]];
    const cells = [
      element("span.name", breakable(getName(first) + times(tensors.length))),
      element("span.track", bar("source", 0, freed, scale),
        bar("hoisted", 0, added, scale)),
      element("span", formatChange(added - freed)),
    ];
    const row = node ? button(".bar-row", () => reveal(node), cells)
                     : element("div.bar-row", cells);
    row.title = `${getName(first)}: ${formatBytes(freed)} freed, ` +
                `${formatBytes(added)} stored`;
    return row;
  });
  fill(byId("ledger"), element("h3", "Freed and stored, by tensor"),
    rows.length ? rows : element("p.muted", "Nothing was stored."),
    rest.length && element("div.bar-row.muted",
      element("span", count(sum(rest, (g) => g.tensors.length), "more tensor")),
      element("span"),
      element("span", formatChange(sum(rest, (g) => g.added - g.freed)))));
}

/** Sizes and times differ by layer. Other numbers are part of the cause. */
const AMOUNT = /[\d.]+ (B|[KMGT]iB|ms)\b/g;

function drawRewrites() {
  const rewrites = report.rewrites.filter((rewrite) => rewrite.candidate);
  const made = rewrites.filter((rewrite) => rewrite.made).length;
  const groups = groupBy(rewrites,
    (r) => [r.made, r.kind, r.op, r.detail.replace(AMOUNT, "")].join());
  byId("rewrites").hidden = !rewrites.length;
  fill(byId("rewrites"),
    element("summary",
      `Rewrites: ${made} made, ${rewrites.length - made} refused`),
    groups.map(({0: first, length}) => element("p",
      element(`span.chip.${first.made ? "hoisted" : "kept"}`,
        `${first.kind} ${first.made ? "made" : "refused"}${times(length)}`),
      ` ${first.detail} `,
      element("span.muted", `${first.op} at ${formatPlace(first)}`))));
}

//===-- Start -------------------------------------------------------------===//

fill(byId("kinds"), KINDS.filter(countKind).map((kind) => Object.assign(
  button(`.chip.${kind}`, () => {
    if (view.terms.length || !view.kinds.delete(kind)) view.kinds.add(kind);
    setFilter("");
  }, `${kind} ${formatNumber(countKind(kind))}`), {value: kind})));

byId("filter").oninput = (event) => setFilter(event.target.value);
byId("more").onclick = () => {
  view.limit += PAGE;
  drawGraph();
};
document.onkeydown = (event) => {
  if (event.key === "Escape") select(null);
  if (event.key === "/" && event.target !== byId("filter")) {
    event.preventDefault();
    byId("filter").focus();
  }
};

drawTotals();
drawAdvice();
drawTimes();
drawWaterfall();
drawLedger();
drawRewrites();
setFilter("");
