"""The Crazy Eights wire protocol: typed messages, their codec, and a client."""
