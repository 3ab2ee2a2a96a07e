"""The referee's changes to doors, areas and passages."""
