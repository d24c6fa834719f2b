"""What a screen shows, with no Telegram and no HTML in it."""
