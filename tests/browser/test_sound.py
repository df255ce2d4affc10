"""Speech, effects and music at a table, with a fake speech engine that records its calls."""

import pytest
from playwright.sync_api import expect

from tests.support.hongkong_deals import PUNGS_5M, discarding_5m

pytestmark = pytest.mark.journey

FAKE_SPEECH = """
  window.spoken = [];
  window.sockets = [];
  window.WebSocket = class extends WebSocket {
    constructor(url) { super(url); sockets.push(this); }
  };
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  Object.defineProperty(window, "speechSynthesis", { value: {
    getVoices: () => ["en-GB", "zh-HK", "zh_CN"].map((lang) => ({ lang })),
    cancel() {},
    speak(utterance) {
      if (!utterance.text) return;
      spoken.push(`${utterance.lang} ${utterance.text}`);
      window.finish = () => utterance.onend();
    },
  } });
"""
REMOVE_AUDIO_APIS = (
    "delete window.speechSynthesis; delete window.AudioContext; delete window.RTCPeerConnection"
)
COUNT_NOTES = """
  window.notes = 0;
  const { start } = AudioScheduledSourceNode.prototype;
  AudioScheduledSourceNode.prototype.start = function (at) { notes++; start.call(this, at); };
"""
RECORD_CLIPS = """
  window.clips = [];
  const { decodeAudioData } = BaseAudioContext.prototype;
  BaseAudioContext.prototype.decodeAudioData = async function (bytes) {
    return Object.assign(await decodeAudioData.call(this, bytes), { isClip: true });
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...given) {
    if (this.buffer.isClip) clips.push(this.buffer.duration);
    start.apply(this, given);
  };
"""
RECORD_HIDDEN_ACTIONS = """() => document.addEventListener("htmx:wsAfterMessage", () => {
  window.wasHeldBack ||= document.querySelector("[data-held-back] [value=pung]") !== null; })"""


def test_calls_are_spoken_in_order_and_never_again_after_a_reconnect(person):
    host = person().quick_play("Lan", discarding_5m(seat2=PUNGS_5M))
    other = person(locale="zh-HK")
    other.add_init_script(FAKE_SPEECH)
    page = other.join(host.page.url, "Mei", seat=2).page
    page.evaluate(RECORD_HIDDEN_ACTIONS)
    host.discard("5m")
    page.click("[value=pung]")
    assert page.evaluate("wasHeldBack")
    expect(page.locator("#seat-2 .call")).to_have_text("碰！")
    page.evaluate("finish()")
    assert page.evaluate("spoken") == ["zh-HK 五萬", "zh-HK 碰！"]

    page.evaluate("finish()")
    with page.expect_websocket():
        page.evaluate("() => sockets.at(-1).close()")
    other.wait_until_live()
    assert len(page.evaluate("spoken")) == 2
    other.reload()
    assert page.evaluate("spoken") == []
    assert page.locator("#seat-2 .call").is_hidden()


@pytest.mark.parametrize("locale", ["zh-CN", "zh-HK"])
def test_a_device_with_no_chinese_voice_fetches_and_plays_the_clips_that_it_needs(person, locale):
    me, fetched = person(locale=locale), []
    me.add_init_script(f"delete window.speechSynthesis; {RECORD_CLIPS}")
    me.page.on("request", lambda request: fetched.append(request.url))
    page = me.quick_play("Lan", discarding_5m()).page
    assert not any(url.endswith(".mp3") for url in fetched)
    me.discard("5m")
    page.wait_for_function("() => clips.length > 1")
    first, second, *_ = (url.split("/speech/")[1] for url in fetched if url.endswith(".mp3"))
    assert first == "zf_xiaoxiao/wu3wan4.mp3"
    assert second.startswith("zm_yunxi/")
    assert all(0.2 < seconds < 2 for seconds in page.evaluate("clips"))


def test_a_page_with_no_speech_audio_or_voice_plays_on(person):
    me = person()
    me.add_init_script(REMOVE_AUDIO_APIS)
    page = me.quick_play("Lan", discarding_5m()).page
    page.click("[data-opens=menu]")
    page.click("[data-opens=device]")
    page.check("[data-preference=music]")
    page.click("#try-sound")
    expect(page.locator("#no-voice")).to_be_visible()
    page.keyboard.press("Escape")
    page.click("#talk-button")
    page.click("#talk [data-microphone]")
    expect(page.get_by_text("cannot make calls")).to_be_visible()
    me.discard("5m")
    expect(page.locator("#log")).to_contain_text("Bot Fox discards")


def test_effects_sound_at_once_and_music_and_voice_load_only_when_switched_on(person):
    me, fetched = person(), []
    me.add_init_script(COUNT_NOTES)
    me.page.on("request", lambda request: fetched.append(request.url))
    page = me.quick_play("Lan", discarding_5m()).page
    me.discard("5m")
    page.wait_for_function("() => notes > 0")
    loaded = {url.split("/js/")[1] for url in fetched if "/music/" in url or "/js/voice/" in url}
    assert loaded == {"music/controls.js", "voice/controls.js"}

    page.goto(me.hall.url)
    page.click("[data-opens=page-menu]")
    page.check("[data-preference=music]")
    page.wait_for_function("() => notes > 0")
    assert any(url.endswith("music/tunes.js") for url in fetched)
