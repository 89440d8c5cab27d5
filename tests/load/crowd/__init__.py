"""How locust's users behave. It needs only the installed package and locust."""
