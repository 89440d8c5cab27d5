"""Puts one node together from the core and the features. Nothing else knows both."""

from functools import partial
from importlib import import_module

import uvicorn

from crazy_eights.features import FEATURES
from crazy_eights.features.base import Context, Feature
from crazy_eights.features.people.store import People
from crazy_eights.migrations.site import Migration
from crazy_eights.node.clock import Clock
from crazy_eights.node.hooks import Hooks
from crazy_eights.node.metrics import Metrics
from crazy_eights.node.node import Node
from crazy_eights.node.services import Services
from crazy_eights.store.store import Store
from crazy_eights.web.app import build_app
from crazy_eights.web.config import Config
from crazy_eights.web.pages import Pages
from crazy_eights.web.server import server_for


def add_features(node: Node, config: Config) -> Context:
    """Call it before the node runs."""
    context, services = Context(node, config), node.services
    for name in FEATURES:
        feature: Feature = import_module(f"crazy_eights.features.{name}.feature").build(context)
        context.features.append(feature)
        services.hooks.each.append(feature.hooks)
        for kind, handler in feature.effects.items():
            services.effects.handle(kind, handler, "before_announcing")
        for kind, handler in feature.later_effects.items():
            services.effects.handle(kind, handler, "after")
    migrated = context[People].migrated
    migrated.clear()
    migrate = partial(Migration(services.store, services.clock).run_until_done, migrated)
    services.hooks.each.append(Hooks(chores=(migrate,)))
    return context


def build_server(config: Config, clock: Clock | None = None) -> uvicorn.Server:
    pages, metrics = Pages(), Metrics()
    store = Store(
        config.redis_url,
        config.key_prefix,
        metrics.commit_seconds.observe,
        config.wait_for_replica,
        config.retention_days,
    )
    metrics.watch_redis(store.health)
    node = Node(Services(store, metrics, config.limits, clock or Clock(), pages.build))
    node.services.site = config.site
    context = add_features(node, config)
    for feature in context.features:
        pages.add(feature.pages)
    routes = [route for feature in context.features for route in feature.routes]
    app = build_app(node, config, pages, routes)
    app.state.context = context
    return server_for(app, config)
