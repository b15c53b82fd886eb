"""The tools that are timed: how each is started, and how its output is read."""
