"""For `locust -f`, in a clone. `crazy-eights load` runs the same crowd."""

from crazy_eights.load.locustfile import *  # noqa: F403
