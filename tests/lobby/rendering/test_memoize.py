from django.template import Context, Template
from django.utils import translation

BLOCK = (
    "{% load i18n memoize %}{% memoize held=hand %}"
    "{{ held|join:'' }}{{ other }} {% get_current_language as code %}{{ code }} {{ game.count }}"
    "{% endmemoize %}"
)


class Game:
    renders = 0

    def count(self):
        self.renders += 1
        return self.renders


def test_a_block_sees_only_its_values_and_is_rendered_again_only_for_new_ones():
    block, game = Template(BLOCK), Game()

    def render(hand, language="en"):
        with translation.override(language):
            return block.render(Context({"game": game, "hand": hand, "other": "secret"}))

    assert [render(["1m"]), render(["<"]), render(["1m"])] == ["1m en 1", "&lt; en 2", "1m en 1"]
    assert render(["1m"], "zh-hans") == "1m zh-hans 3"
