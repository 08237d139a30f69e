// Phaser, set up for pixel art: a tilemap layer, which culls itself, a camera, and sprites.
// `&renderer=webgl` chooses that renderer over the canvas.

import * as scene from "./scenes.js";

const { SIZE, width, height, zoom } = scene;
const range = (length) => Array.from({ length }, (_, index) => index);

class Bench extends Phaser.Scene {
  preload() {
    this.load.image("blocks", "blocks.png");
    this.load.spritesheet("ember", "ember.png", { frameWidth: SIZE });
  }

  create() {
    if (scene.columns) {
      const data = range(scene.rows).map((row) => range(scene.columns).map((column) => scene.tile(column, row)));
      const map = this.make.tilemap({ data, tileWidth: SIZE, tileHeight: SIZE });
      map.createLayer(0, map.addTilesetImage("blocks"));
    }
    this.embers = range(scene.count).map(() => this.add.image(0, 0, "ember", 0).setOrigin(0));
  }

  update() {
    const tick = scene.now();
    const left = scene.viewLeft(tick);
    this.cameras.main.scrollX = left;
    this.embers.forEach((ember, index) => {
      ember.setPosition(left + scene.emberX(index, tick), scene.emberY(index, tick));
      const frame = scene.emberFrame(index, tick);
      if (frame !== ember.frame.name) ember.setFrame(frame);
    });
  }
}

new Phaser.Game({
  type: new URLSearchParams(location.search).get("renderer") === "webgl" ? Phaser.WEBGL : Phaser.CANVAS,
  scale: { width, height, zoom },
  // `pixelArt` would also round positions, for which the canvas renderer stretches each sprite a little.
  antialias: false,
  backgroundColor: "#1c1830",
  audio: { noAudio: true },
  banner: false,
  scene: Bench,
});
