"""Messages go to standard error, as text that cannot steer the terminal."""

import sys

from dicepress.core.phrases import harmless


def say(message: object) -> None:
    print(harmless(message), file=sys.stderr, flush=True)
