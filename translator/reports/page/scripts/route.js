// All that is on screen follows from the address, so links can be shared and Back works.

export function currentRoute() {
  return { view: "overview", ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))) };
}

export function link(route) {
  return `#${new URLSearchParams(Object.entries(route).filter(([, value]) => value))}`;
}

/** A link to another view, which keeps the target and the folding but no filter. */
export function linkTo(view, state = {}) {
  const { target, fold } = currentRoute();
  return link({ view, target, fold, ...state });
}

/** Records in the address what a view has already put on screen. */
export function noteInRoute(changes) {
  history.replaceState(history.state, "", link({ ...currentRoute(), ...changes }));
}

/** Changes the view in place, with no new entry in the history. */
export function amendRoute(changes) {
  location.replace(link({ ...currentRoute(), ...changes }));
}
