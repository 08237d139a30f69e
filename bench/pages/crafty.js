// Crafty's DOM renderer, with an entity for each tile and each sprite.

import * as scene from "./scenes.js";

const { SIZE, zoom } = scene;

// One update for each frame. By default a slow frame is followed by several.
Crafty.timer.steptype("variable");
Crafty.init(scene.width * zoom, scene.height * zoom, "game");
Crafty.pixelart(true);
Crafty.viewport.clampToEntities = false;
Crafty.viewport.scale(zoom);
Crafty.sprite(SIZE, "blocks.png", { Block: [0, 0] });
Crafty.sprite(SIZE, "ember.png", { Ember: [0, 0] });

for (let column = 0; column < scene.columns; column++) {
  for (let row = 0; row < scene.rows; row++) {
    Crafty.e("2D, DOM, Block").attr({ x: column * SIZE, y: row * SIZE }).sprite(scene.tile(column, row), 0);
  }
}
const embers = Array.from({ length: scene.count }, () => ({ entity: Crafty.e("2D, DOM, Ember"), frame: 0 }));

Crafty.bind("UpdateFrame", () => {
  const tick = scene.now();
  const left = scene.viewLeft(tick);
  if (scene.columns) Crafty.viewport.scroll("_x", -left);
  embers.forEach((ember, index) => {
    ember.entity.x = left + scene.emberX(index, tick);
    ember.entity.y = scene.emberY(index, tick);
    const frame = scene.emberFrame(index, tick);
    if (frame !== ember.frame) ember.entity.sprite(frame, 0);
    ember.frame = frame;
  });
});
