"""Checks and quotes the arguments of text commands."""

from __future__ import annotations


def level(value: int | str) -> int | str:
    # Refuse floats: 1 and 1.0 are equal, but one would mean the lowest level and the other full.
    if isinstance(value, float):
        raise TypeError(
            f"a level is an int from 0 to 255 or a text such as '80%', not {value}; "
            "snisnet.level() converts a fraction from 0 to 1"
        )
    return value


def quoted(text: str) -> str:
    """Quotes a text. The library removes one pair of quotation marks, so the text keeps its own."""
    if not isinstance(text, str):
        raise TypeError(f"the text must be a str, not {type(text).__name__}")
    return text if "”" in text else f"“{text}”"


def target(value: int | str | None) -> int | str | None:
    """An object's id or name. A name that starts with a digit is quoted, or it would be an id."""
    if isinstance(value, str) and value[:1].isdigit() and not value.isdigit():
        return quoted(value)
    return value
