"""Where a command's result goes: files, standard output or the terminal."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from dicepress.api import rendering
from dicepress.api.backups import kept
from dicepress.api.options import checked
from dicepress.cli.flags import CARDS, PAGES, Flags, jobs_from
from dicepress.cli.messages import say
from dicepress.core.document import Document
from dicepress.core.errors import UserError, unknown
from dicepress.core.phrases import counted
from dicepress.press.options import PrintOptions

STREAMED = ("json", "yaml", "md")


@dataclass(frozen=True)
class Output:
    paths: list[Path]
    format: str | None
    split: bool
    options: PrintOptions
    jobs: int

    @classmethod
    def taken_from(cls, flags: Flags) -> "Output":
        """Remove the output flags, and refuse bad ones before any work is done."""
        paths = [Path(path) for path in flags.pop("outputs", None) or ()]
        format, split = flags.pop("format", None), bool(flags.pop("split", None))
        options = checked(PrintOptions, {name: flags.pop(name, None) for name in (*PAGES, *CARDS)})
        for path in paths:
            rendering.format_of(path)
        if format and format.lower() not in STREAMED:
            raise UserError(f"{unknown('format', format, STREAMED)} For PDF and HTML, name a file with -o.")
        if split and not paths:
            raise UserError("--split needs -o FILE, from which the files take their names.")
        return cls(paths, format and format.lower(), split, options, jobs_from(flags.pop("jobs", None)))

    def send(self, document: Document, replacing: Path | None = None) -> None:
        self.write({"": document}, replacing)
        if self.format:
            sys.stdout.flush()
            sys.stdout.buffer.write(rendering.as_bytes(document, self.format, self.options))
        elif not self.paths:
            show(rendering.as_bytes(document, "md", self.options).decode())

    def write(self, documents: Mapping[str, Document], replacing: Path | None = None) -> None:
        """Each document under the names of `-o`, with its key added. `replacing` is a file that is being edited."""
        files: dict[Path, Document] = {}
        for ending, document in documents.items():
            files |= rendering.targets(
                document, [p.with_stem(p.stem + ending) for p in self.paths], split=self.split
            )
        for path, document in files.items():
            if not (replacing and path.resolve() == replacing.resolve()) and (copy := kept(path, document)):
                say(f"{path} held your edits, so it is kept as {copy}")
        written = [str(path) for path in rendering.write(files, self.options, self.jobs)]
        if len(written) > 8:
            say(f"Wrote {counted(len(written), 'file')}: {written[0]} to {written[-1]}")
        elif written:
            say(f"Wrote {', '.join(written)}")


def show(markdown: str) -> None:
    from rich.console import Console
    from rich.markdown import Markdown

    console = Console(emoji=False, highlight=False)
    console.print(Markdown(markdown, hyperlinks=False), width=min(console.width, 110))
