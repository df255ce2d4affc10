"""The asynchronous side of a table: sockets, fragments, and the tasks that keep its time."""
