"""Messages go to standard error, as text that cannot steer the terminal."""

import re
import sys

_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def safe(message: object) -> str:
    return _CONTROL.sub("\ufffd", str(message))


def say(message: object) -> None:
    print(safe(message), file=sys.stderr, flush=True)
