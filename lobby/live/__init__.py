"""The asynchronous side of a table: its sockets, its running timers, and other processes.

`rooms.LiveRoom` owns everything that runs for a room in this process.
"""
