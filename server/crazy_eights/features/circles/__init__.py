"""Friends who compare their dailies."""
