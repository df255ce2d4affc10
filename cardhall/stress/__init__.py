"""Trials of a throwaway hall on loopback: `loadtest` and `faultrun`."""
