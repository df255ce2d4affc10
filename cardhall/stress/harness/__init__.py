"""The throwaway servers and simulated players that every stress scenario uses."""
