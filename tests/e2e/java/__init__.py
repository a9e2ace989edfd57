"""Makes JARs for the tests: with a real compiler, or byte by byte."""
