"""The evidence for each candidate concept.

Stored networks pick features by name, so a feature may be added but must keep its meaning. Each
lies roughly between 0 and 2, which spares the network any scaling.
"""
