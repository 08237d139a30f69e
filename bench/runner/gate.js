// Runs first in every contender's page. It holds the page's loop still between turns, so that pages
// stay loaded and warm while others run, and it notes when each frame begins.

{
  const LEAST_FRAMES = 4;
  const request = requestAnimationFrame.bind(window);
  let waiting;
  window.requestAnimationFrame = (callback) => (waiting ? waiting.push(callback) : request(callback));

  window.gate = {
    /** Lets the page run for a time, and gives the times of its frames. */
    run: (milliseconds) =>
      new Promise((resolve) => {
        const times = [];
        // Asked for first, so that it shuts the gate before the page asks for a frame too many.
        request(function note(time) {
          times.push(time);
          if (time - times[0] < milliseconds || times.length < LEAST_FRAMES) return request(note);
          waiting = [];
          setTimeout(resolve, 0, times);
        });
        waiting?.forEach((callback) => request(callback));
        waiting = undefined;
      }),
  };
}
