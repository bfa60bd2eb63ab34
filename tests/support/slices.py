"""Times long work slice by slice, on the processor's clock, which other programs do not move."""

import time


def in_slices(work):
    """Its answer, and the milliseconds of each slice."""
    times = []
    while True:
        start = time.process_time()
        try:
            next(work)
        except StopIteration as stop:
            return stop.value, [*times, 1000 * (time.process_time() - start)]
        times.append(1000 * (time.process_time() - start))
