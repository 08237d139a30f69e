// A plain loop on a 2D canvas of the view's own size, which CSS enlarges. It draws only what is in view.

import * as scene from "./scenes.js";

const { SIZE, width, height } = scene;

async function load(src) {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}

const [blocks, ember] = await Promise.all(["blocks.png", "ember.png"].map(load));
const canvas = Object.assign(document.querySelector("canvas"), { width, height });
canvas.style.width = `${width * scene.zoom}px`;
const context = canvas.getContext("2d", { alpha: false });
context.fillStyle = "#1c1830";

const stamp = (image, frame, x, y) => context.drawImage(image, frame * SIZE, 0, SIZE, SIZE, x, y, SIZE, SIZE);

requestAnimationFrame(function draw() {
  const tick = scene.now();
  const left = scene.viewLeft(tick);
  context.fillRect(0, 0, width, height);
  for (let column = Math.floor(left / SIZE); column * SIZE < left + width; column++) {
    for (let row = 0; row < scene.rows; row++) stamp(blocks, scene.tile(column, row), column * SIZE - left, row * SIZE);
  }
  for (let index = 0; index < scene.count; index++) {
    stamp(ember, scene.emberFrame(index, tick), scene.emberX(index, tick), scene.emberY(index, tick));
  }
  requestAnimationFrame(draw);
});
