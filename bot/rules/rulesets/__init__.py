"""The rulebooks, one to a file or folder. Nothing outside this package tests which is in play."""
