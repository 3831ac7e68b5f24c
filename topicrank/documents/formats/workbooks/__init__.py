"""Prepare a workbook for calamine, with one module a format.

calamine allocates the whole rectangle that a sheet's cells span, and aborts the process if it
cannot. One stray cell at CM1048576 makes that 3 GB. So each module's `compact` takes the empty
rows out of the file, and measures what is left, whatever size the file declares.
"""
