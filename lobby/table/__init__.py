"""The table runtime.

A change is a function of a `Table` that checks before it changes anything. `gate.change` runs one
under the room's lock, stores what it did and publishes a `Snapshot`.
"""
