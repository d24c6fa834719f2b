"""Scrooge's board and menus, and the TV."""
