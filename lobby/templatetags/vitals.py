"""The hall at this moment, for the admin's first page."""

from django import template

from lobby.live import latency
from lobby.table import presence, roll

register = template.Library()


@register.inclusion_tag("admin/vitals.html")
def vitals() -> dict[str, object]:
    times = latency.recent.copy()
    return {
        **presence.census(),
        "processes": len(roll.call()),
        "moves": len(times),
        "p50": latency.percentile_ms(times, 50),
        "p99": latency.percentile_ms(times, 99),
    }
