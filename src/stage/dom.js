// The style writes of the stage. They take numbers, because building a string in wasm and decoding
// it here costs more than the write itself.

export function place(element, x, y) {
  element.style.transform = `translate(${x}px,${y}px)`;
}

export function placeTurned(element, a, b, c, d, x, y) {
  element.style.transform = `matrix(${a},${b},${c},${d},${x},${y})`;
}

export function pin(element, x, y) {
  element.style.left = `${x}px`;
  element.style.top = `${y}px`;
}

export function resize(element, width, height) {
  element.style.width = `${width}px`;
  element.style.height = `${height}px`;
}

export function setImage(element, url, width, height) {
  element.style.backgroundImage = `url("${url}")`;
  element.style.backgroundSize = `${width}px ${height}px`;
}

export function crop(element, x, y) {
  element.style.backgroundPosition = `${-x}px ${-y}px`;
}

export function fade(element, opacity) {
  element.style.opacity = opacity;
}

export function zoom(element, factor) {
  element.style.zoom = factor;
}
