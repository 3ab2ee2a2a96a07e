"""What every use case stands on: the request, its transaction, the stores and the outbox."""
