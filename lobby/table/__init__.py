"""What happens at a table, as synchronous code that knows nothing of sockets or HTML.

A change is a function of a `Table` that checks everything before it changes anything.
`transactions.change` runs one under the room's lock, commits it, and publishes a `Snapshot`.
"""
