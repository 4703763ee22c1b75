"""Generates the demo level and the demo mesh pack, byte for byte the same on every machine."""
