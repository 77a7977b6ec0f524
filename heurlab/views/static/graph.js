// A search on a small graph, with its weights and estimates.
import { PATH_COLOUR } from "./canvas.js";
import { number } from "./dom.js";
import { ABSENT } from "./film.js";

export function drawGraph(canvas, film, view) {
  const { places, links, directed, h: estimates } = film.scenery, { state, side, g, h } = film.nodes;
  const [width, height] = [0, 1].map((axis) => Math.max(...places.map((point) => point[axis])) + 44);
  const scale = Math.min(canvas.width / width, canvas.height / height, 1.5);
  canvas.pen.translate((canvas.width - width * scale) / 2, (canvas.height - height * scale) / 2);
  canvas.pen.scale(scale, scale);
  const path = side[view.node] ? view.path.toReversed() : view.path;
  const taken = (a, b) => path.some((s, i) => s == a && path[i + 1] == b);
  for (const [a, b, strokes] of links) {
    if (taken(a, b) || (!directed && taken(b, a))) canvas.lines(strokes, PATH_COLOUR, 4.5);
    else canvas.lines(strokes, canvas.ink, 1.5, 0.4);
  }
  for (const [, , , cost, middle] of links) canvas.text(middle, cost, 15, { halo: true });
  const newest = new Map();
  for (let n = 0; n < view.size; n++) if (view.status[n]) newest.set(state[n], n);
  places.forEach(([x, y], s) => {
    const n = newest.get(s), estimate = film.orders[1] || h[0] == null ? h[n] : (h[n] ?? estimates[s]);
    canvas.mark([x, y], 16, view.status[n] ?? ABSENT, side[n] ?? 0);
    if (s == view.state && view.path.length) canvas.ring([x, y], 17, side[n]);
    canvas.text([x, y], film.labels[s].slice(0, 14), 16, { bold: true, halo: film.labels[s].length > 3 });
    const values = [["g", g[n]], ["h", estimate]].filter(([, value]) => value != null);
    canvas.text([x, y - 29], values.map(([name, value]) => `${name} = ${number(value)}`).join(", "), 13, { halo: true });
    if (s == 0 || s == film.goal) canvas.text([x, y + 29], s ? "goal" : "start", 13, { halo: true });
  });
}
