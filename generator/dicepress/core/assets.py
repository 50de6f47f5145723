"""Where the shipped content and templates are: inside the package once installed, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_ROOT = _PACKAGE if (_PACKAGE / "content").is_dir() else _PACKAGE.parent.parent

CONTENT = _ROOT / "content"
TEMPLATES = _ROOT / "templates"
