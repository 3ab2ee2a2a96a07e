"""The demo as a web page that looks like Discord."""
