"""Tractor (拖拉机), refereed: the hall knows the rules and keeps the score."""
