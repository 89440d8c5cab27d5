"""How long each route, command and screen takes, at a usual size and at ten times that."""
