"""One /metrics for workers that share a port, where a scrape reaches any one of them.

Each writes its own figures to a file in a shared folder, and whoever is asked reads them all.
"""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from prometheus_client import CollectorRegistry, Metric, write_to_textfile
from prometheus_client.parser import text_string_to_metric_families
from prometheus_client.registry import Collector


class WorkerMetrics(Collector):
    def __init__(self, own: CollectorRegistry, file: Path) -> None:
        self._own, self._file = own, file

    async def publish(self) -> None:
        with suppress(OSError):  # A full disk is no reason to stop the games.
            write_to_textfile(str(self._file), self._own)

    def collect(self) -> Iterable[Metric]:
        """Labelled, not summed: a sum that fell when one worker died would ruin every rate."""
        merged: dict[str, Metric] = {}
        for file in sorted(self._file.parent.glob("*.prom")):
            for family in text_string_to_metric_families(file.read_text()):
                empty = Metric(family.name, family.documentation, family.type)
                whole = merged.setdefault(family.name, empty)
                for name, labels, value, *_ in family.samples:
                    whole.add_sample(name, labels | {"worker": file.stem}, value)
        return merged.values()
