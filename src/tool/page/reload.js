// Follows `cargo leptos watch`. A page keeps itself by cancelling the `lutin:reload` event.
(function listen(port) {
  const socket = new WebSocket(`ws://${location.hostname}:${port}/live_reload`);
  let pause = 1000;
  socket.onmessage = ({ data }) => {
    const { all, css } = JSON.parse(data);
    pause = 0;
    if (all && dispatchEvent(new Event("lutin:reload", { cancelable: true }))) location.reload();
    if (css) document.querySelector(`link[href^="${css}"]`)?.setAttribute("href", `${css}?${Date.now()}`);
  };
  // The watcher hangs up after every reload that it asks for.
  socket.onclose = () => setTimeout(listen, pause, port);
})(document.currentScript.dataset.port);
