"""What a set of documents is about, what sets each group apart, and what changes over time.

`use_case.py` joins two parts. One step runs on each document, in any process:

    phrases.py      which phrases it mentions, and how much it is about each. It uses
                    words.py, candidates.py, negation.py and keys.py.

One merge then reads what those steps gave, from a spool or a job's store:

    merge.py        its three passes. census.py and grouping/ say which documents count, and where.
    finder.py       what each pass asks of by_words/ or by_meaning/
    ranking.py      chooses from counts.py, with the statistics of contrast.py. trend.py adds more.
"""
