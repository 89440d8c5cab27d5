"""The routes about a person."""

from crazy_eights.web import (
    circle_routes,
    cookie,
    device_routes,
    history_routes,
    profile_routes,
    push_routes,
)

_MODULES = (profile_routes, device_routes, cookie, history_routes, circle_routes, push_routes)
routes = [route for module in _MODULES for route in module.routes]
