"""Helpers that select, tap and inspect a hand of cards."""

# This script takes one step of the coach's advice: it taps the first option, or else its button.
FOLLOW_COACH_STEP = """() => {
  const first = (selector) => document.querySelector(selector);
  const option = first(`#coach[data-advising="${first("#prompt-id")?.value}"] [data-picks]`);
  if (!option?.offsetHeight) return;
  if (!("chosen" in option.dataset)) option.click();
  else first(option.dataset.picks ? "#play" : "#pass").click();
}"""
SELECT_CARDS = """(faces) => faces.forEach((face) =>
  document.querySelector(`#hand [data-face="${face}"][aria-pressed=false]`).click())"""
# This script lists the cards whose rank or suit is covered, or whose tap target is too small.
FIND_COVERED_CARDS = """() => [...document.querySelectorAll("#hand button")].flatMap((card) => {
  const isOwn = (x, y) => card.contains(document.elementFromPoint(x, y));
  const middles = [...card.querySelectorAll("b, i")].filter((part) => part.checkVisibility())
    .map((part) => {
      const text = document.createRange();
      text.selectNodeContents(part);
      return (part.textContent ? text : part).getBoundingClientRect();
    })
    .map((box) => [box.x + box.width / 2, box.y + box.height / 2]);
  const { x, y } = card.getBoundingClientRect();
  const isRoomy = isOwn(x + 27, y + 12) && isOwn(x + 12, y + 21);
  return isRoomy && middles.every((point) => isOwn(...point)) ? [] : [card.id];
})"""


def wait_for_animations(someone):
    someone.page.evaluate(
        "() => Promise.allSettled(document.getAnimations().map((a) => a.finished))"
    )


def card_corner(someone, face):
    wait_for_animations(someone)
    box = someone.tile(face).bounding_box()
    return box["x"] + 14, box["y"] + 12


def tap(someone, *faces):
    for face in faces:
        someone.page.mouse.click(*card_corner(someone, face))
