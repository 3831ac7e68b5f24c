"""Request bodies that Swagger UI offers. Each runs as it stands."""

from typing import Any

ENGLISH = (
    "Coral reefs under heat stress\n\nMarine heatwaves cause coral bleaching on tropical"
    " reefs. When"
    " water temperature stays high, corals expel the symbiotic algae that feed them. Repeated coral"
    " bleaching slows the recovery of the reefs, and coastal fisheries decline with them."
)
FRENCH = (
    "Le vélo gagne les centres-villes\n\nLes pistes cyclables se multiplient dans les"
    " grandes villes."
    " Le vélo électrique attire de nouveaux usagers, mais la sécurité routière reste un frein. Les"
    " élus promettent des pistes cyclables protégées et un meilleur stationnement."
)
_LABELLED = [
    {
        "id": "reefs",
        "text": ENGLISH,
        "keyphrases": ["coral reefs", "coral bleaching", "marine heatwaves"],
    },
    {
        "id": "vélo",
        "text": FRENCH,
        "keyphrases": ["vélo électrique", "pistes cyclables", "sécurité routière"],
    },
]


def _examples(**bodies: dict[str, Any]) -> dict[str, Any]:
    return {
        name: {"summary": name.replace("_", " ").capitalize(), "value": body}
        for name, body in bodies.items()
    }


EXTRACT = _examples(
    english={"text": ENGLISH, "method": "topicrank", "n": 5},
    french={"text": FRENCH, "n": 5, "linked_compounds": True},
    most_accurate={"text": ENGLISH, "method": "learned", "options": {"min_score": 0.1}},
    html={
        "text": "<h1>Urban farming</h1><p>Volunteers grow <b>organic</b> vegetables.</p>",
        "format": "html",
    },
)
BATCH = _examples(
    two_languages={
        "documents": [{"id": "reefs", "text": ENGLISH}, {"id": "vélo", "text": FRENCH}],
        "n": 5,
    }
)
GRAPH = _examples(
    topics={"text": ENGLISH, "n": 10},
    words_as_graphml={"text": ENGLISH, "method": "singlerank", "output": "graphml"},
)
EVALUATE = _examples(
    two_methods={
        "documents": _LABELLED,
        "method": [
            "topicrank",
            {"name": "singlerank", "options": {"window": 2}, "label": "window 2"},
        ],
        "n": [5, 10],
    },
    your_own_predictions={
        "documents": [{**_LABELLED[0], "predictions": ["coral reef", "algae"]}],
        "method": [],
    },
)
JOBS = {"batch": BATCH["two_languages"], "evaluation": EVALUATE["two_methods"]}
