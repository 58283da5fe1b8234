"""Describes the settings for static/controls.js, which makes the form's controls from them."""

from dataclasses import asdict
from typing import Any

from printkit.settings import SETTINGS
from printkit.spec.setting_kinds import Control, OverridableDefault, Setting, Switch, WholeNumber


def described_controls() -> list[dict[str, Any]]:
    return [_described(setting, setting.control) for setting in SETTINGS.values() if setting.control]


def _described(setting: Setting[Any, Any], control: Control) -> dict[str, Any]:
    has_fixed_default = isinstance(setting.default, str | int) and not isinstance(setting.default, OverridableDefault)
    described = asdict(control) | {
        "name": setting.flag,
        "kind": "switch" if isinstance(setting, Switch) else "choice" if control.choices else "text",
        # The choices are a list of pairs, since a JavaScript object would move numeric keys to the front.
        "choices": list(control.choices.items()),
        "default": setting.default if has_fixed_default else "",
    }
    if isinstance(setting, WholeNumber):
        described |= {"kind": "integer", "min": setting.low, "max": setting.high}
    return described
