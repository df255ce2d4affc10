// This function records, for tools/feel.py, the longest frame of each discard and claim, and how soon each tap is answered.

() => {
  const MOMENT_MS = 750;
  const feel = (window.feel = { "longest frame of a discard": [], "longest frame of a claim": [], "tap to paint": [] });
  const count = (selector) => document.querySelectorAll(selector).length;
  const counts = () => ({ discard: count("#discards .tile"), claim: count("#seats .tray .tile") });

  let [before, lastFrameAt, moments] = [counts(), performance.now(), []];

  // The time is read in the callback, because a frame's own timestamp is rounded to the display's refresh.
  requestAnimationFrame(function onFrame() {
    const [now, after] = [performance.now(), counts()];
    const kind = ["claim", "discard"].find((each) => after[each] > before[each]);
    if (kind) moments.push({ kind, endsAt: now + MOMENT_MS, longest: 0 });
    // The settlement is a moment of its own, so the discard that ends a hand is left out.
    if (count("[data-phase=settle]")) moments = [];
    for (const moment of moments) moment.longest = Math.max(moment.longest, now - lastFrameAt);
    for (const moment of moments.filter(({ endsAt }) => endsAt < now)) feel[`longest frame of a ${moment.kind}`].push(moment.longest);
    [before, lastFrameAt, moments] = [after, now, moments.filter(({ endsAt }) => endsAt >= now)];
    requestAnimationFrame(onFrame);
  });

  document.addEventListener("click", ({ target, timeStamp }) => {
    if (!target.closest("#hand [data-face], #moves button")) return;
    const isAnswered = () => count("[data-sent], [data-leaving], [data-confirming]") || target.closest("[aria-pressed=true]");
    requestAnimationFrame(function check() {
      // A timer that is set in a frame's callback runs once that frame has been painted.
      if (isAnswered() || !target.isConnected) setTimeout(() => feel["tap to paint"].push(performance.now() - timeStamp));
      else requestAnimationFrame(check);
    });
  }, { capture: true });
};
