"""A player's own rules: their saved sets, and what a new table of theirs starts from."""

from dataclasses import dataclass

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from accounts.models import Player
from games.core import presets
from games.core.game import AnyGame
from games.core.switches import Switches
from games.core.text import Reason, Refused, gettext_noop
from lobby import rule_summary
from lobby.models import MOST_RULE_SETS, LastPreset, RuleSet
from lobby.table import players


class Why(Reason):
    TOO_MANY = gettext_noop("You can save %(most)s sets of rules. Delete one first.")
    NAME_TAKEN = gettext_noop("You already have rules called “%(name)s” for this game.")


@dataclass(frozen=True)
class Choice:
    label: str
    """This is a preset's translated label, or the name that a player typed."""
    rules: Switches
    is_saved: bool = False
    key: str = ""
    """This names the preset or the saved set in a form."""

    @property
    def code(self) -> str:
        return encode(self.rules)

    @property
    def saved_name(self) -> str:
        return self.label if self.is_saved else ""


def signed_in(request: HttpRequest) -> Player | None:
    return request.user if isinstance(request.user, Player) else None


def starting_rules(player: Player | None, game: AnyGame, language: str) -> Switches:
    return starting_choice(player, game, language).rules


def starting_choice(player: Player | None, game: AnyGame, language: str) -> Choice:
    """Return the player's default set, else their last preset, else their language's preset."""
    if own := _sets(player, game).filter(is_default=True).first():
        return choice_of(game, own)
    last = player.last_presets.filter(game=game.id).first() if player else None
    known = presets.keys(game.rules)
    wanted = (last and last.preset, game.questionnaire.first_preset(language.lower()), *known)
    return _preset(game, next(key for key in wanted if key and key in known))


def choices(player: Player | None, game: AnyGame) -> list[Choice]:
    """Return the game's presets, and then the player's saved sets."""
    offered = [_preset(game, key) for key in presets.keys(game.rules)]
    return [*offered, *(choice_of(game, saved) for saved in _sets(player, game))]


def choice_of(game: AnyGame, saved: RuleSet) -> Choice:
    return Choice(saved.name, game.rules.from_json(saved.rules), True, f"set-{saved.pk}")


def matching(player: Player | None, game: AnyGame, rules: Switches, name: str = "") -> Choice:
    """Return the player's set with this name and these rules, or else the rules unnamed."""
    same = (c for c in choices(player, game) if (c.saved_name, c.rules) == (name, rules))
    return next(same, Choice(rule_summary.title(game, rules), rules))


def remember(player: Player, game: AnyGame, rules: Switches) -> None:
    """Note the preset that these rules are based on as the player's last."""
    if game.rules.presets:
        chosen = {"preset": presets.nearest(rules)}
        LastPreset.objects.update_or_create(player=player, game=game.id, defaults=chosen)


def encode(rules: Switches) -> str:
    """Return the rules as short text that is safe in an address, and needs nothing stored."""
    return presets.encode(rules)


def decode(game: AnyGame, text: str) -> Switches:
    """Read what `encode` wrote, or raise `BadInput`."""
    rules: Switches = presets.decode(game.rules, text)
    return rules


def name_of(game: AnyGame, rules: Switches, player: Player | None = None) -> str:
    """Return the name of the player's set with these rules, or else of their preset."""
    saved = (choice for choice in choices(player, game) if choice.is_saved)
    names = (choice.label for choice in saved if choice.rules == rules)
    return next(names, "") or rule_summary.title(game, rules)


@transaction.atomic
def save(
    player: Player,
    game: AnyGame,
    name: str,
    rules: Switches,
    *,
    is_default: bool = False,
    replacing: int | None = None,
) -> RuleSet:
    """Save a new set, or with `replacing`, give that one of the player's this name and rules."""
    # The lock keeps two requests from both taking a name, or the last place under the limit.
    players.lock(player.pk)
    others = player.rule_sets.exclude(pk__in=[replacing] if replacing else [])
    if others.filter(game=game.id, name=name).exists():
        raise Refused(Why.NAME_TAKEN, name=name)
    if others.count() >= MOST_RULE_SETS:
        raise Refused(Why.TOO_MANY, most=MOST_RULE_SETS)
    saved = _sets(player, game).filter(pk=replacing or 0).first()
    saved = saved or RuleSet(player=player, game=game.id)
    saved.name, saved.rules, saved.saved_at = name, rules.to_json(), timezone.now()
    saved.save()
    set_default(saved, is_default)
    return saved


@transaction.atomic
def set_default(saved: RuleSet, is_default: bool) -> None:
    """Have Play now use this set in place of any other for its game, or stop using it."""
    players.lock(saved.player_id)
    siblings = RuleSet.objects.filter(player=saved.player_id, game=saved.game)
    if is_default:
        siblings.update(is_default=False)
    siblings.filter(pk=saved.pk).update(is_default=is_default)
    saved.is_default = is_default


def _sets(player: Player | None, game: AnyGame) -> QuerySet[RuleSet]:
    return player.rule_sets.filter(game=game.id) if player else RuleSet.objects.none()


def _preset(game: AnyGame, key: str) -> Choice:
    return Choice(rule_summary.preset_label(game, key), presets.plain(game.rules, key), key=key)
