"""Measures the interpreter beside its baselines. Run it with `python -m benchmarks [NAME...]`."""
