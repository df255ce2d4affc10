"""Voice between real browsers, whose fake microphones beep."""

from itertools import product

import pytest
from playwright.sync_api import expect

from tests.support.hongkong_deals import stacked

RECORD_CONNECTIONS = """
  window.connections = [];
  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(settings) { super(settings); connections.push(this); }
  };
"""
COUNT_AUDIBLE_PEERS = """async () => {
  const open = connections.filter(({ connectionState }) => connectionState === "connected");
  const reports = await Promise.all(open.map((connection) => connection.getStats()));
  const playing = [...document.querySelectorAll("audio")].filter((audio) => !audio.paused);
  const loud = reports.filter((report) => [...report.values()].some(
    ({ type, totalAudioEnergy }) => type === "inbound-rtp" && totalAudioEnergy > 0));
  return Math.min(loud.length, playing.length);
}"""
# The totals describe silence, a brief sound, silence, a stall, a new microphone and its sound.
READ_METER = """async (scripts) => {
  const { Meter } = await import(`${scripts}voice/meter.js`);
  const meter = new Meter("inbound-rtp");
  const totals = [[0, 1], [0.25, 2], [0.25, 3], [0.25, 3], [0, 0.5], [1, 1.5], []];
  const levels = [];
  for (const [totalAudioEnergy, totalSamplesDuration] of totals) {
    const report = { type: "inbound-rtp", audioLevel: 0, totalAudioEnergy, totalSamplesDuration };
    levels.push(await meter.read({ getStats: async () => [{ type: "codec" }, report] }));
  }
  const closed = { getStats: () => Promise.reject(new Error("closed")) };
  return [...levels, await meter.read(closed), await meter.read(undefined)];
}"""


def hears_peers(someone, count):
    for _ in range(240):
        if someone.page.evaluate(COUNT_AUDIBLE_PEERS) == count:
            return True
        someone.page.wait_for_timeout(250)
    return False


@pytest.mark.journey
def test_each_of_four_hears_the_other_three_and_again_after_a_reload_and_a_kill(person, own_hall):
    with own_hall() as hall:
        four = [person(at=hall) for _ in range(4)]
        for number, someone in enumerate(four):
            someone.context.grant_permissions(["microphone"])
            someone.add_init_script(RECORD_CONNECTIONS)
            if number:
                someone.join(four[0].page.url, f"P{number}", seat=number)
            else:
                someone.quick_play("P0", stacked({}))
        hall.sql("update lobby_room set turn_seconds = 0, version = version + 1")
        for someone in four:
            someone.page.click(".tools [data-microphone]")
        assert [hears_peers(someone, 3) for someone in four] == [True] * 4
        for someone, seat in product(four, range(4)):
            someone.page.wait_for_selector(f"#seat-{seat} [data-voiced=speaking]")
        servers = "() => connections.flatMap((each) => each.getConfiguration().iceServers)"
        assert four[0].page.evaluate(servers) == []

        four[1].reload()
        assert [hears_peers(four[number], 3) for number in (1, 0, 2, 3)] == [True] * 4

        hall.kill()
        for someone in four:
            someone.page.evaluate("() => connections.forEach((each) => each.close())")
        hall.start()
        assert [hears_peers(someone, 3) for someone in four] == [True] * 4

        four[0].page.click("#seat-2 .avatar")
        four[0].page.locator("#person").get_by_role("button", name="Mute").click()
        muted = "() => [...document.querySelectorAll('audio')].filter((a) => a.muted).length === 1"
        four[0].page.wait_for_function(muted)

        four[0].page.keyboard.press("Escape")
        four[3].page.click(".tools [data-microphone]")
        four[0].page.wait_for_selector("#seat-3 [data-voiced=quiet]")


def test_a_sound_between_two_readings_marks_its_speaker(person):
    assert person().evaluate_with_modules(READ_METER) == [0, 0.5, 0, 0, 0, 1, 0, 0, 0]


@pytest.mark.parametrize(
    ("script", "said"),
    [
        ("", "microphone was refused"),
        (
            "delete Navigator.prototype.mediaDevices;"
            "Object.defineProperty(window, 'isSecureContext', { value: false })",
            "only over HTTPS",
        ),
    ],
    ids=["refused", "plain HTTP"],
)
def test_the_table_says_why_there_is_no_microphone(person, script, said):
    me = person()
    me.add_init_script(script)
    page = me.quick_play("Lan", stacked({})).page
    page.click("#talk-button")
    page.click("#talk [data-microphone]")
    expect(page.get_by_text(said)).to_be_visible()
    expect(page.locator("#talk [data-microphone]")).to_have_attribute("aria-pressed", "false")
