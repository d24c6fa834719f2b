"""Names, amounts and other short texts: read, measured and written."""
