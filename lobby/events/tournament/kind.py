from lobby.events.kinds import Kind
from lobby.events.tournament import places, rounds, snapshot

KIND = Kind(
    load=snapshot.load,
    advance=rounds.advance,
    close=rounds.close,
    remove_player=places.remove_player,
    public_fragments=("heading", "podium", "standings", "tables", "rulings"),
    own_fragments=("own", "desk"),
    tv_fragments=("heading", "podium", "board"),
)
