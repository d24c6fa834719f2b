"""Eurofamily's boards and menus, the TV and the purses."""
