from crazy_eights.features.base import Context, Feature
from crazy_eights.features.offline import files, uploads


def build(context: Context) -> Feature:
    files.rules()  # Read now, so that an upgrade on disk cannot mix two releases.
    # What it stores is rooms and results like any others, which are exported and erased as those.
    return Feature(routes=[*files.routes, *uploads.routes])
