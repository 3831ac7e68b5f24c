"""Themes as what is said: clauses that mean the same are counted together.

    statements.py   the step on one document: it encodes the clauses that clauses.py cuts
    points.py       where each lies among the others
    sample.py       a bounded sample of them all
    discovery.py    turns it into a codebook, with merging.py, clustering.py and wording.py
    codebook.py     finds a codebook's themes in a document
    finder.py       runs those in the merge's three passes

New themes are counted through their own codebook, so applying it again gives the same counts.
"""
