"""The colours of the set."""

# The three inks differ in lightness as well as hue, which helps colour-blind players.
RED = "#c8161d"
GREEN = "#0b7a3b"
BLUE = "#14307f"

# These tints are used only inside the bird and the bonus pictures.
GOLD = "#f6bb2a"
ORANGE = "#e8701a"
PINK = "#f7a3b0"
LEAF = "#9fd47f"
SKY = "#2f7fc8"
BARK = "#6b4226"

IVORY = "#fdf9ec"
IVORY_SIDE = "#d9cfb2"

# The back is much lighter than the table's felt, or a face-down tile would vanish into it.
JADE = "#35a869"
JADE_LIGHT = "#6fcd97"
JADE_SIDE = "#23854f"
OUTLINE = "#0a3521"
