"""One line per event on standard error. A record's `extra` becomes its fields."""

import logging
import sys

import structlog
from structlog.processors import CallsiteParameter
from structlog.typing import Processor


def set_up_logging(log_format: str, level: str) -> None:
    fields: list[Processor] = [
        structlog.stdlib.add_log_level,
        structlog.stdlib.ExtraAdder(),
    ]
    render: list[Processor]
    if log_format == "json":
        fields += [
            structlog.processors.TimeStamper("iso"),
            structlog.stdlib.add_logger_name,
            structlog.processors.CallsiteParameterAdder([CallsiteParameter.PROCESS]),
        ]
        render = [structlog.processors.format_exc_info, structlog.processors.JSONRenderer()]
    else:
        fields.append(structlog.processors.TimeStamper("%H:%M:%S", utc=False))
        # The default traceback prints local variables, which hold tokens and hands.
        plain = structlog.dev.plain_traceback
        render = [
            structlog.dev.ConsoleRenderer(colors=sys.stderr.isatty(), exception_formatter=plain)
        ]
    handler = logging.StreamHandler()
    handler.setLevel(level.upper())
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            foreign_pre_chain=fields,
            processors=[structlog.stdlib.ProcessorFormatter.remove_processors_meta, *render],
        )
    )
    # Libraries stay at warnings whatever the level: below it they log frames and request paths.
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("crazy_eights").setLevel(logging.INFO)
    logging.captureWarnings(True)
