"""Python's values as the words of a command."""

from __future__ import annotations


def level(value: int | str) -> int | str:
    # 1 and 1.0 are equal, and yet one would mean a crawl and the other full speed.
    if isinstance(value, float):
        raise TypeError(
            f"a level is an int from 0 to 255 or a text such as '80%', not {value}; "
            "snisnet.level() converts a fraction from 0 to 1"
        )
    return value


def quoted(text: str) -> str:
    """The library takes one pair of quotation marks off a text, so the text's own survive."""
    if not isinstance(text, str):
        raise TypeError(f"the text must be a str, not {type(text).__name__}")
    return text if "”" in text else f"“{text}”"
