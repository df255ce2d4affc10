"""A score pad, used through its pages as a phone does."""

from urllib.parse import parse_qsl

from django.test import Client

from games.registry import GAMES
from lobby.models import Pad
from lobby.pads import opening, snapshot


def answers(written):
    """Read answers that are written as in `winner=1 payer=self fan=3`."""
    return dict(parse_qsl("&".join(written.split())))


class Phone:
    def __init__(self, pad, client=None):
        self.pad, self.client, self.url = pad, client or Client(), pad.get_absolute_url()

    @classmethod
    def at_new_pad(cls, game_id="hongkong", names="ABCD", **rules):
        game = GAMES[game_id]
        return cls(opening.open_pad(game, game.rules.from_json(rules), list(names)))

    @property
    def step(self):
        return Pad.objects.get(pk=self.pad.pk).step

    def enter(self, written, step=None, page="hand"):
        data = answers(written) | {"step": self.step if step is None else step}
        return self.client.post(f"{self.url}{page}/", data, follow=True)

    def press(self, button, step=None):
        data = {button: self.step if step is None else step}
        return self.client.post(f"{self.url}act/", data, follow=True)

    @property
    def page(self):
        return self.client.get(self.url).text

    @property
    def shown(self):
        return snapshot.read(self.pad.pk)

    @property
    def totals(self):
        return snapshot.totals(self.shown.match_hands)


def places(family, sitters):
    """Return a form's data. A sitter is the letter of one of the family, or a name to type."""
    members = {member.nickname: member.pk for member in family.event.members.exclude(player=None)}
    return {
        f"member{seat}" if who in members else f"name{seat}": members.get(who, who)
        for seat, who in enumerate(sitters)
    }


def real_table(family, sitters, game_id="hongkong", rules="old_style"):
    """Have the evening's host add a score pad, and return their phone."""
    client, url = family.client("A"), f"{family.event.get_absolute_url()}pads/new/{game_id}/"
    response = client.post(url, places(family, sitters) | {"rules": rules})
    return Phone(opening.find(response.url.split("/")[2]), client)
