"""Effects and music, rendered offline."""

from pathlib import Path

MEASURE_SOUNDS = Path(__file__).with_name("synthesis.js").read_text()
FREQUENT_EFFECTS = {"select", "draw", "discard", "play", "pass", "trick", "points", "chat", "emote"}

# This script plays a track against a fake clock and a fake timer.
PLAY_WITH_FAKE_CLOCK = """async (scripts) => {
  const { play, schedule, duration } = await import(`${scripts}music/player.js`);
  const timers = new Set();
  window.setInterval = (tick) => (timers.add(tick), tick);
  window.clearInterval = (tick) => timers.delete(tick);
  const listen = (begin, times = []) => {
    const context = new OfflineAudioContext(1, 1, 8000);
    const heard = { tones: 0, late: 0, ends: [] };
    let now = 0;
    Object.defineProperty(context, "currentTime", { get: () => now });
    OscillatorNode.prototype.start = (at) => { heard.tones++; heard.late += at < now; };
    OscillatorNode.prototype.stop = () => {};
    begin(context, context.destination, { track: 1, onEnd: () => heard.ends.push(now) });
    for (now of times) timers.forEach((tick) => tick());
    return heard;
  };
  const seconds = [...Array(100).keys()];
  return {
    length: duration(1),
    whole: listen(schedule),
    throttled: listen(play, [0, 0, 0, ...seconds]),
    frozen: listen(play, [65, 100]),
    stopped: listen((...given) => play(...given)(), seconds),
    timers: timers.size,
  };
}"""


def test_every_effect_and_track_is_audible_clean_and_unlike_the_others(person):
    sounds = person().evaluate_with_modules(MEASURE_SOUNDS)
    effects, openings = sounds["effects"], sounds["openings"]

    assert len(effects) >= 20
    for effect in effects:
        assert 0.1 < effect["peak"] <= 0.8, effect
        assert effect["seconds"] < (0.3 if effect["name"] in FREQUENT_EFFECTS else 3), effect
        assert effect["last"] < 0.005, effect
        assert effect["nearest"][0] < 0.9, effect

    assert len(openings) >= 2 * 3
    for opening in openings:
        assert 0.02 < opening["peak"] < 0.15, opening
        # The limit is looser here, because a track's two modes play the same notes.
        assert opening["nearest"][0] < 0.98, opening


def test_a_tune_keeps_time_on_a_slow_timer_and_ends_once_unless_it_is_stopped(person):
    heard = person().evaluate_with_modules(PLAY_WITH_FAKE_CLOCK)
    whole, throttled, frozen = heard["whole"], heard["throttled"], heard["frozen"]

    assert throttled["tones"] == whole["tones"] > 0
    assert throttled["late"] == frozen["late"] == 0
    [end] = throttled["ends"]
    assert heard["length"] <= end < heard["length"] + 2
    assert frozen["ends"] == [100]
    assert heard["stopped"]["ends"] == []
    assert heard["timers"] == 0
