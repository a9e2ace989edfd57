"""The checks of the course's exercises. They need only Python's own library."""
