"""What surrounds play. Each feature is a folder whose `feature.py` has `build(context) -> Feature`.

A feature may import only those before it in this list. They are named rather than imported, so that
a process that needs one pure module of a feature does not load them all.
"""

FEATURES = (
    "people",
    "history",
    "offline",
    "daily",
    "learning",
    "circles",
    "moderation",
    "online",
    "push",
    "cups",
    "seasons",
)
