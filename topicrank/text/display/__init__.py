"""The form in which to publish a phrase: a keyphrase's `display`.

`places` says where a capital means something, and `uses` where else the document has a word.
`letter_case` judges each word by those, or failing that by `usual_case`. `forms` puts the phrase
together, and lets its language decline it, unless `acronyms` finds that the text prefers one.
"""
