"""What waits while people are away: proposals, requests to join, digests and the inbox."""
