"""The application: who may do what. It knows no game by name and no transport."""
