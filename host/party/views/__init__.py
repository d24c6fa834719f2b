"""What each screen shows of a party."""
