// Turns the query string into the game's flags.

// Flags that name a device, a folder or a network interface mean nothing here. Other names are ignored too, because
// chat programs add their own to a link.
const withValue = ["mode", "opponent", "format", "difficulty", "rules", "seed", "lang", "profile", "join", "daily", "run", "tier", "glove"];
const switches = ["trace", "fullscreen", "windowed"];
const keptOnReload = ["lang", "trace"];

/** @param {URLSearchParams} query */
export function flagsOf(query) {
  return [
    // Joined by "=", a value cannot be read as a flag of its own.
    ...withValue.filter((name) => query.get(name)).map((name) => `--${name}=${query.get(name)}`),
    ...switches.filter((name) => query.has(name)).map((name) => `--${name}`),
  ];
}

/**
 * Takes the link's destination out of the address bar, so that a reload returns to the game under way.
 * @param {(name: string) => boolean} [keep]
 */
export function forgetLink(keep = (name) => keptOnReload.includes(name)) {
  const url = new URL(location.href);
  url.search = String(new URLSearchParams([...url.searchParams].filter(([name]) => keep(name))));
  history.replaceState(null, "", url);
}

/** @param {string} query */
export function linkTo(query) {
  return `${location.origin}${location.pathname}?${query}`;
}
