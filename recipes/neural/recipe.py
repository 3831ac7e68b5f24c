"""The encoder to start from, and how long and fast to train it."""

SOURCE = "ibm-granite/granite-embedding-107m-multilingual"
REVISION = "d6cffd338414d6a1c1f5decfad5fec62eebc90d5"
LAYERS = 3
"""Its lower layers, of six. The upper ones serve retrieval, and learn this task more slowly."""

DRAWS_PER_WEIGHT = 2000
"""How many documents a corpus gives for each unit of its weight in `learned`'s recipe."""
MOST_REPEATS = 3
"""Of one document. The encoder would learn a small corpus by heart."""
WINDOWS = (1, 1, 1, 2)
"""Each draw reads up to one of these numbers of windows. Most keyphrases occur in the first."""
BATCH = 8  # documents
LEARNING_RATES = {"encoder": 1e-4, "spans": 7e-4, "head": 2e-4}

TUNED_SHARE = 2 / 3
"""Of the final score. The rest comes from the features alone, which steadies it."""
