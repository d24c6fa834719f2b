"""Words, both ways: views become panels, and sentences become moves."""
