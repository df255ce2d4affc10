from lobby.events.evening import lifecycle, snapshot
from lobby.events.kinds import Kind

KIND = Kind(
    load=snapshot.load,
    advance=lifecycle.advance,
    close=lifecycle.close_now,
    remove_player=lifecycle.remove_player,
    public_fragments=("heading", "standings", "tables", "queue"),
    own_fragments=("choices",),
    tv_fragments=("heading", "standings", "tables", "queue"),
)
