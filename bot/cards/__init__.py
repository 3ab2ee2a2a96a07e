"""What people read: the wording of every result, refusal and alert."""
