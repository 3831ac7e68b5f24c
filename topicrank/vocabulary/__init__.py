"""A controlled vocabulary: a fixed list of concepts, each with an id and labels.

Training reads a file into `concepts` (`readers/`), and indexes it: the ids and links in
`thesaurus`, and each of the labels' `forms` in `labels`. Indexed documents become `precedents`.

Extraction takes the `pieces` and `content_words` of a `document`, and looks for the labels in them
(`matching`). The `network` then judges the `candidates` by their `features`. A profile keeps it all
as `storage` says.
"""
