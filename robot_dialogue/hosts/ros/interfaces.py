"""ROS types and fields that the settings name."""

from functools import reduce
from importlib import import_module
from typing import Any, Literal

from robot_dialogue.core.errors import UserError
from robot_dialogue.core.resources import suggest


def interface(name: str, kind: Literal["msg", "srv", "action"], setting: str) -> Any:
    """Takes both `std_msgs/String` and `std_msgs/msg/String`."""
    package, *middle, last = name.split("/") if "/" in name else ("", name)
    if not package.isidentifier() or middle not in ([], [kind]):
        raise UserError(f"{setting} cannot be '{name}'. Write it as package/{kind}/Name.")
    try:
        return getattr(import_module(f"{package}.{kind}"), last)
    except (ImportError, AttributeError):
        raise UserError(
            f"{setting}: there is no {package}/{kind}/{last} here. "
            f"Check the name, install {package}, and source its workspace."
        ) from None


def read_field(message: Any, path: str, setting: str = "field") -> Any:
    def step(holder: Any, name: str) -> Any:
        fields = list(getattr(holder, "get_fields_and_field_types", dict)())
        if name not in fields:
            raise UserError(f"{setting}: there is no field '{path}'. {suggest(name, fields)}")
        return getattr(holder, name)

    return reduce(step, path.split("."), message)


def write_field(message: Any, path: str, value: object) -> None:
    outer, _, name = path.rpartition(".")
    setattr(read_field(message, outer) if outer else message, name, value)
