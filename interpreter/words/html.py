"""What the two pages for printing share."""

from html import escape
from pathlib import Path

from ..core.messages import harmless


def escaped(text: str) -> str:
    return escape(harmless(text))


def whole_page(title: str, lang: str, styles: Path, body: list[str]) -> str:
    """It is self-contained, and may load nothing."""
    lines = [
        f'<!doctype html>\n<html lang="{escape(lang)}">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">""",
        f"<title>{escaped(title)}</title>",
        f"<style>\n{styles.read_text('utf-8')}</style>",
        *body,
    ]
    return "\n".join(lines) + "\n</html>\n"
