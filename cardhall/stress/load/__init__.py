"""`loadtest`, which measures latency, CPU time, traffic and memory under a steady load."""
