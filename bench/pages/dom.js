// The floor: the least that a page of elements can do. It has no engine, no game and no signals.

import * as scene from "./scenes.js";

const { SIZE } = scene;
const CHUNK_COLUMNS = 8;
const CHUNK_WIDTH = CHUNK_COLUMNS * SIZE;

const [view, tiles, sprites] = ["view", "tiles", "embers"].map((id) => document.getElementById(id));
view.style.cssText = `width:${scene.width}px;height:${scene.height}px;zoom:${scene.zoom}`;

function add(parent, className, css = "") {
  const element = document.createElement("div");
  element.className = className;
  element.style.cssText = css;
  return parent.appendChild(element);
}

const chunks = new Map();

function mountChunk(index) {
  const chunk = add(tiles, "chunk", `left:${index * CHUNK_WIDTH}px`);
  for (let x = 0; x < CHUNK_COLUMNS; x++) {
    for (let row = 0; row < scene.rows; row++) {
      const frame = scene.tile(index * CHUNK_COLUMNS + x, row);
      add(chunk, "tile", `left:${x * SIZE}px;top:${row * SIZE}px;background-position:${-frame * SIZE}px 0`);
    }
  }
  chunks.set(index, chunk);
}

function scrollTo(left) {
  const [first, last] = [left, left + scene.width - 1].map((x) => Math.floor(x / CHUNK_WIDTH));
  for (const [index, chunk] of chunks) {
    if (index < first || index > last) {
      chunk.remove();
      chunks.delete(index);
    }
  }
  for (let index = first; index <= last; index++) if (!chunks.has(index)) mountChunk(index);
  tiles.style.transform = sprites.style.transform = `translate(${-left}px,0)`;
}

const embers = Array.from({ length: scene.count }, () => ({ style: add(sprites, "ember").style, frame: 0 }));

requestAnimationFrame(function draw() {
  const tick = scene.now();
  const left = scene.viewLeft(tick);
  if (scene.columns) scrollTo(left);
  embers.forEach((ember, index) => {
    ember.style.transform = `translate(${left + scene.emberX(index, tick)}px,${scene.emberY(index, tick)}px)`;
    const frame = scene.emberFrame(index, tick);
    if (frame !== ember.frame) ember.style.backgroundPosition = `${-frame * SIZE}px 0`;
    ember.frame = frame;
  });
  requestAnimationFrame(draw);
});
