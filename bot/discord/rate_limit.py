"""A sliding-window rate limit that forgets those who have gone quiet."""

import time
from collections import OrderedDict, deque
from collections.abc import Callable, Hashable


class RateLimit:
    """At most `uses` for each key in any `seconds`."""

    def __init__(self, uses: int, seconds: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._uses = uses
        self._seconds = seconds
        self._clock = clock
        self._recent: OrderedDict[Hashable, deque[float]] = OrderedDict()

    def __len__(self) -> int:
        return len(self._recent)

    def wait(self, key: Hashable) -> float:
        """The seconds until `key` has a use left; 0 if it has one now."""
        times = self._recent.get(key, ())
        return max(0, times[0] + self._seconds - self._clock()) if len(times) == self._uses and times else 0

    def spend(self, key: Hashable) -> None:
        now = self._clock()
        self._recent.setdefault(key, deque(maxlen=self._uses)).append(now)
        self._recent.move_to_end(key)
        while next(iter(self._recent.values()))[-1] + self._seconds < now:
            self._recent.popitem(last=False)
