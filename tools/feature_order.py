"""An import-linter contract that takes its layers from the list of features."""

from importlinter import Contract
from importlinter.contracts.layers import LayersContract

from crazy_eights.features import FEATURES


class FeatureOrder(Contract):
    def check(self, graph, verbose):
        options = {
            "containers": ["crazy_eights.features"],
            "layers": [*reversed(FEATURES), "base | batches"],
            "exhaustive": "true",  # A folder that is not in the list breaks it too.
        }
        self._layers = LayersContract(self.name, self.session_options, options)
        return self._layers.check(graph, verbose)

    def render_broken_contract(self, check):
        self._layers.render_broken_contract(check)
