"""Bundles the icons that content and code name, and drops the rest.

npm install @iconify-json/game-icons
python tools/bundle_icons.py node_modules/@iconify-json/game-icons/icons.json
"""

import json
import re
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
TARGET = ROOT / "templates/icons"
NAMED = {
    "content/**/*.yaml": r"icon: *['\"]?([a-z0-9-]+)",
    "examples/**/*.yaml": r"icon: *['\"]?([a-z0-9-]+)",
    "generator/**/*.py": r'"([a-z0-9-]+)"',
}


def main(source: str) -> None:
    icons = json.loads(Path(source).read_text(encoding="utf-8"))["icons"]
    used = {
        name
        for files, pattern in NAMED.items()
        for path in ROOT.glob(files)
        for name in re.findall(pattern, path.read_text(encoding="utf-8"))
        if name in icons
    }
    for path in TARGET.glob("*.svg"):
        if path.stem not in used:
            path.unlink()
    for name in used - {path.stem for path in TARGET.glob("*.svg")}:
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">{icons[name]["body"]}</svg>\n'
        (TARGET / f"{name}.svg").write_text(svg, encoding="utf-8")
    print(f"{len(used)} icons")


if __name__ == "__main__":
    main(sys.argv[1])
