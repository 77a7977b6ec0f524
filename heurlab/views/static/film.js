// A recorded search, and what it looks like at any step. Nothing here searches or draws.

export const ABSENT = 0, OPEN = 1, CLOSED = 2, FORGOTTEN = 3;

export class Film {
  constructor(data) {
    Object.assign(this, data);
    for (const name of ["state", "parent", "side", "rank", "born", "taken", "gone"]) {
      this.nodes[name] = Int32Array.from(this.nodes[name], (n) => (n < 0 && name != "parent" ? 2 ** 30 : n));
    }
    this.last = this.steps.kind.length - 1;
    this.end = this.last + (this.result.moves.length ? this.result.path.length : 0);
    this.status = new Uint8Array(this.nodes.state.length);
  }

  // Times after the last step walk along the solution. `rows` is how much of OPEN to list.
  at(time, rows) {
    const step = Math.min(time, this.last), { status, steps, result } = this;
    const { state, side, rank, born, taken, gone } = this.nodes;
    const round = Math.max(0, steps.kind.lastIndexOf("round", step));
    const tops = this.orders.map(() => []), sizes = [0, 0, 0, 0];
    let size = 0; // the nodes born so far come first
    for (; size < status.length && born[size] <= step; size++) {
      const n = size;
      if (gone[n] > step) status[n] = taken[n] > step ? OPEN : CLOSED;
      else status[n] = born[n] >= round && taken[n] <= step ? FORGOTTEN : ABSENT;
      sizes[status[n]]++;
    }
    // Begin at the end where the best are likely to be, so that few need sorting in.
    const forwards = ["queue", "unordered"].includes(this.orders[0]);
    for (let i = 0; i < size; i++) {
      const n = forwards ? i : size - 1 - i, top = tops[side[n]];
      if (status[n] != OPEN || (top.length == rows && rank[n] >= rank[top[rows - 1]])) continue;
      top.splice(top.findLastIndex((other) => rank[other] <= rank[n]) + 1, 0, n);
      top.length = Math.min(top.length, rows);
    }
    const over = step == this.last, node = steps.node[step];
    const walk = time > step ? Math.min(time, this.end) - step - 1 : -1;
    const way = this.wayTo(node);
    const path = over ? result.path : way.map((n) => state[n]);
    return {
      step, over, node, walk, size, status, tops, way, path,
      state: (walk >= 0 ? path[walk] : path.at(-1)) ?? 0,
      kind: steps.kind[step],
      bound: steps.bound[step],
      notes: this.notesAt(step),
      counts: {
        expanded: over ? result.expanded : steps.expanded[step],
        generated: over ? result.generated : steps.generated[step],
        OPEN: sizes[OPEN],
        CLOSED: sizes[CLOSED],
      },
    };
  }

  // One node for each state in view. Of several, CLOSED counts before OPEN, and OPEN before the rest.
  byState({ size, status }) {
    const found = new Map();
    for (const wanted of [FORGOTTEN, OPEN, CLOSED]) {
      for (let n = 0; n < size; n++) if (status[n] == wanted) found.set(this.nodes.state[n], n);
    }
    return found;
  }

  wayTo(node) {
    const way = [];
    for (let n = node; n >= 0; n = this.nodes.parent[n]) way.push(n);
    return way.reverse();
  }

  // The two branches that make up the solution of a bidirectional search.
  halves() {
    const { state, side, gone } = this.nodes, onPath = new Set(this.result.path);
    const alive = (n, which) => side[n] == which && gone[n] > this.last;
    const meeting = this.notes.state.findLast((s, i) => this.notes.verdict[i] == "meets" && onPath.has(s));
    return [0, 1].map((which) => this.wayTo(state.findLastIndex((s, n) => s == meeting && alive(n, which))));
  }

  notesAt(step) {
    const { verdict, state, g, other } = this.notes, found = [];
    for (let i = this.steps.notes[step - 1] ?? 0; i < this.steps.notes[step]; i++) {
      found.push({ verdict: verdict[i], state: state[i], g: g[i], other: other[i] });
    }
    return found;
  }
}
