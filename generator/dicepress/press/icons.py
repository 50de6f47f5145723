"""The bundled icons, and drawings as images that need no file."""

from base64 import b64encode
from functools import cache

from dicepress.core.assets import TEMPLATES


@cache
def icon_names() -> frozenset[str]:
    return frozenset(path.stem for path in (TEMPLATES / "icons").glob("*.svg"))


@cache
def icon_url(name: str, colour: str) -> str:
    """Nothing for a name that is not bundled, so a name can never reach another file."""
    if name not in icon_names():
        return ""
    svg = (TEMPLATES / "icons" / f"{name}.svg").read_text(encoding="utf-8")
    return svg_url(svg.replace("currentColor", colour))


def svg_url(svg: str) -> str:
    return "data:image/svg+xml;base64," + b64encode(svg.encode()).decode()


def drawing_url(width: float, height: float, body: str, *, stretch: bool = False) -> str:
    aspect = ' preserveAspectRatio="none"' if stretch else ""
    return svg_url(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}"{aspect}>{body}</svg>'
    )
