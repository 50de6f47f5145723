"""Where templates and stylesheets come from: the user's folder first, and a game's own before the shared."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from dicepress.core.assets import TEMPLATES
from dicepress.core.errors import UserError, hint
from dicepress.packs.layers import Layer

SUFFIXES = (".css", ".j2")


@dataclass(frozen=True)
class Sources:
    system: str
    user: str | None = None

    def __post_init__(self) -> None:
        if self.user is not None and not Path(self.user).is_dir():
            raise UserError(f"Cannot use the templates in {self.user}: there is no such folder.")

    def strays(self) -> Iterator[str]:
        """A message for each of the user's stylesheets that nothing would ever read."""
        known = {"style.css", *Sources(self.system).all()}
        for name in sorted(self.all().keys() - known):
            if name.endswith(".css"):
                yield f"{name} in {self.user} is not used. {hint(name, sorted(known))}"

    @property
    def layers(self) -> list[Layer]:
        shipped = [Layer(TEMPLATES / name, TEMPLATES) for name in (self.system, "shared")]
        if self.user is None:
            return shipped
        root = Path(self.user)
        return [*(Layer(root / name, root) for name in (self.system, "shared", "")), *shipped]

    def find(self, name: str) -> tuple[str, Path] | None:
        """The text and place of the first file of this name. `default/NAME` skips the user's."""
        layers = self.layers[-2:] if name.startswith("default/") else self.layers
        for layer in layers:
            path = layer.folder / Path(name).name
            if path.suffix in SUFFIXES and path.is_file():
                return layer.text(path), path
        return None

    def text(self, name: str) -> str:
        return (self.find(name) or ("",))[0]

    def all(self) -> dict[str, str]:
        """Every file that could be used, by name."""
        names = {
            path.name for layer in self.layers for path in layer.folder.glob("*") if path.suffix in SUFFIXES
        }
        return {name: self.text(name) for name in sorted(names)}
