// Joins a player to its Python side. Edits wait while the kernel is busy, so none pile up there.
import { Player } from "./player.js";

function render({ model, el }) {
  const edits = [];
  let waiting = false;
  const sendEdits = () => {
    if (waiting || !edits.length) return;
    waiting = true;
    model.send(edits.splice(0));
  };
  const player = new Player(el, (edit) => {
    edits.push(edit);
    sendEdits();
  });
  const handlers = {
    films: () => player.show(JSON.parse(model.get("films")), { editable: model.get("editable"), finished: model.get("finished") }),
    chart: () => player.compare(JSON.parse(model.get("chart"))),
    busy: () => {
      waiting = player.element.ariaBusy = model.get("busy");
      sendEdits();
    },
  };
  for (const [name, handler] of Object.entries(handlers)) {
    model.on(`change:${name}`, handler);
    handler();
  }
  return () => player.close();
}

export default { render };
