"""The figures on the admin's first page: who is online, and how quick moves are."""

from django import template

from lobby import processes
from lobby.live import latency
from lobby.table import presence

register = template.Library()


@register.inclusion_tag("admin/stats.html")
def hall_stats() -> dict[str, object]:
    times = latency.recent.copy()
    return {
        **presence.count_online(),
        "processes": len(processes.running()),
        "moves": len(times),
        "p50": latency.percentile_ms(times, 50),
        "p99": latency.percentile_ms(times, 99),
    }
