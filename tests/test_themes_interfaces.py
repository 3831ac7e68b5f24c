"""Themes over HTTP."""

from app.api.examples import THEMES

EXAMPLE = THEMES["reviews_by_rating"]["value"]


def test_the_documented_example(http):
    answer = http.post("/themes", json=EXAMPLE).json()
    counts = {theme["key"]: theme["documents"] for theme in answer["themes"]}
    assert (answer["documents"], counts["sound qualiti"], counts["batteri"]) == (13, 8, 6)
    assert [(group["name"], group["documents"]) for group in answer["groups"]] == [
        ("1", 6),
        ("5", 7),
    ]
