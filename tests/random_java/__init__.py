"""Random Java programs, which must print the same on OpenJDK and translated. See README.md."""
