"""Builds the network behind `learned`."""
