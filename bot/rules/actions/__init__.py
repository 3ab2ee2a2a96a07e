"""What figures, monsters, the referee and time do to a scene."""
