"""Plays a folder of JARs, and shows how far each came. docs/development.md says how to use it."""
