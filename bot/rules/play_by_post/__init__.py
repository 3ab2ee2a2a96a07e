"""Waiting for someone: pauses, agreeing on moves, and asking to join."""
