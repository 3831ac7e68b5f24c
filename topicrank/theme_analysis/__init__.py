"""What a set of documents is about, and what sets each group apart.

`use_case.py` joins two parts. One step runs on each document, in any process:

    phrases.py      which phrases it mentions, and how much it is about each. It uses
                    words.py, candidates.py, negation.py and keys.py.

One merge then reads what those steps gave, from a spool or a job's store:

    merge.py        its three passes: shortlist.py, tally.py and examples.py. Before the last,
                    ranking.py chooses the themes, with the statistics of contrast.py.
"""
