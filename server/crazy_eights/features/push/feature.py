from crazy_eights.features.base import Context, Feature
from crazy_eights.features.push.routes import routes
from crazy_eights.features.push.sending import Push
from crazy_eights.features.push.subscriptions import Subscriptions
from crazy_eights.node.hooks import Hooks
from crazy_eights.rooms.effects import MatchEnded, TurnBegan
from crazy_eights.rooms.state import Identity


def build(context: Context) -> Feature:
    subscriptions = context.provide(Subscriptions(context))
    push = context.provide(Push(context))

    async def export(identity: Identity) -> dict[str, object]:
        endpoints = [to.endpoint for to in (await subscriptions.of(identity)).values()]
        return {"access": {"push_endpoints": endpoints}}

    return Feature(
        routes=routes,
        later_effects={TurnBegan: push.tell, MatchEnded: push.tell_result},
        hooks=Hooks(close=push.close),
        export=export,
    )
