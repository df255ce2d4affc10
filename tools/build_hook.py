"""The build hook that compiles the translations, and puts templates and static files in a wheel."""

from pathlib import Path
from typing import Any

import polib
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class AssetsHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # polib compiles them, because someone who installs from source may not have msgfmt.
        for catalogue in Path(self.root).glob("cardhall/locale/*/LC_MESSAGES/*.po"):
            polib.pofile(str(catalogue)).save_as_mofile(str(catalogue.with_suffix(".mo")))
        build_data["artifacts"].append("*.mo")
        # An editable install reads both folders where they lie in the checkout.
        if version != "editable":
            for folder in ("static", "templates"):
                build_data["force_include"][folder] = f"cardhall/{folder}"
