import sys
import time


class Progress:
    """A line on standard error: redrawn in place on a terminal, and otherwise printed now and then."""

    def __init__(self, redraw: bool = True) -> None:
        self.live = redraw and sys.stderr.isatty()
        self.interval = 0.1 if self.live else 5
        self.due = time.monotonic() + self.interval

    def show(self, text: str) -> None:
        if time.monotonic() > self.due:
            self.due = time.monotonic() + self.interval
            print(text, end="\033[K\r" if self.live else "\n", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self.live:
            print("\033[K", end="", file=sys.stderr, flush=True)
