"""The deal that everyone shares on a UTC date."""
