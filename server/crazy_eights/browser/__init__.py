"""A server for one device, which runs on Pyodide in the client's worker (app/engine.ts).

It is pure like the rooms that it drives: the worker keeps time, and stores what it is handed.
"""
