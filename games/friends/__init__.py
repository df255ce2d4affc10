"""Finding Friends (找朋友): Tractor for four to eight, with partners that change every hand."""
