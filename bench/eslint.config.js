import shared from "../end2end/eslint.config.js";

const browser = ["document", "Image", "location", "requestAnimationFrame", "setTimeout", "URLSearchParams", "window"];
const globals = Object.fromEntries([...browser, "Crafty", "Phaser"].map((name) => [name, "readonly"]));

export default [...shared, { files: ["pages/*.js", "runner/gate.js"], languageOptions: { globals } }];
