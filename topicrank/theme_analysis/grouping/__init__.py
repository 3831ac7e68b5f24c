"""Which group each document is in: that of its value, its number's band or its date's period."""
