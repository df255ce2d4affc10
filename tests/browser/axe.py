"""Accessibility audits with axe-core."""

import os

import pytest

from tests.browser.people import DESKTOP, PORTRAIT
from tests.support.servers import ROOT

AXE_SCRIPT = ROOT / "node_modules/axe-core/axe.min.js"
RUN_AXE = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
  .flatMap(({ nodes }) => nodes.map((node) => `${node.target} ${node.failureSummary}`))"""
ANIMATIONS_DONE = """() => document.getAnimations().every(({ playState, effect }) =>
  playState !== "running" || effect.getTiming().iterations > 1)"""


def assert_accessible(someone, sizes=(PORTRAIT, DESKTOP)):
    if not AXE_SCRIPT.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("axe-core is not installed")
    # axe-core is evaluated, because the Content Security Policy blocks an injected script tag.
    someone.page.evaluate(f"() => {{ if (!window.axe) {{ {AXE_SCRIPT.read_text()} }} }}")
    for size in sizes:
        someone.resize(size)
        someone.page.wait_for_function(ANIMATIONS_DONE)
        violations = someone.page.evaluate(RUN_AXE)
        assert not violations, (size, violations)
