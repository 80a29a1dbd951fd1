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

/** Changes the view in place, with no new entry in the history. */
export function amendRoute(changes) {
  location.replace(link({ ...currentRoute(), ...changes }));
}
