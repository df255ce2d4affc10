"""Stress tests of a throwaway hall on loopback.

`load` is `loadtest`, `faults` is `faultrun`, and `harness` has the servers and players of both.
"""
