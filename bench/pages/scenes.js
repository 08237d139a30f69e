// The two scenes as functions of time, for every contender but Lutin, whose own are in ../src.
// The address chooses one: `?scene=scroll`, or `?scene=swarm&n=1000`. With `&at=TICK` it stands still.

const query = new URLSearchParams(location.search);

export const number = (name) => (query.has(name) ? Number(query.get(name)) : undefined);

/** The side of a tile and of a sprite, in pixels. */
export const SIZE = 16;

export const { width, height, zoom, columns, rows, count } =
  query.get("scene") === "swarm"
    ? { width: 960, height: 540, zoom: 1, columns: 0, rows: 0, count: number("n") ?? 1000 }
    : { width: 400, height: 240, zoom: 3, columns: 212, rows: 15, count: 30 };

const still = number("at");

/** The time in sixtieths of a second, so that a slow contender's scene moves as fast as any other's. */
export function now() {
  window.hasBegun = true;
  return still ?? document.timeline.currentTime * 0.06;
}

function bounce(distance, length) {
  const along = Math.round(distance) % (2 * length);
  return Math.min(along, 2 * length - along);
}

export const viewLeft = (tick) => (columns ? bounce(tick * 3, columns * SIZE - width) : 0);

/** A frame of blocks.png. */
export const tile = (column, row) => (column * 3 + row * (1 + ((column >> 3) % 4) * 2)) % 8;

// Where a sprite is in the view, and its frame of ember.png.
export const emberX = (index, tick) => bounce(index * 7919 + tick * (1 + (index % 3)), width - SIZE);
export const emberY = (index, tick) => bounce(index * index * 31 + index * 6007 + tick * (1 + (index % 2)), height - SIZE);
export const emberFrame = (index, tick) => Math.floor((tick + index) / 5) % 3;
