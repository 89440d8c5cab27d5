"""/admin: pages for an operator's browser, and the same as JSON for `crazy-eights admin`."""
