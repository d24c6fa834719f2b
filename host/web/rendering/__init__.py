"""The way out: what a page is given to show or to say."""
