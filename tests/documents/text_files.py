"""What the tests of the readers share."""

from hypothesis import strategies as st

from topicrank.documents.formats.files import file_format, read_text
from topicrank.documents.formats.reading import Reading

BODY = "The sluice gate leaks again."

# Lines of a body that a careless rule would take for something else.
LOOKALIKES = st.sampled_from(
    [
        BODY,
        "La vanne du moulin fuit depuis l’été.",
        "To: all the tenants of the east wing",
        "Date: the first Monday after the harvest",
        "From Monday the towpath is closed.",
        "Subject: whether the weir can be saved",
        "Objet : la rénovation du barrage",
        "Note: the spare key is in the shed.",
        "Thanks to the new pump, the cellar stayed dry.",
        "Best practice is to drain the tank first.",
        "On the cost of the weir, the inspector wrote:",
        "Sent from my office, the parcel took a week.",
        "P.S. Bring the ladder",
        "This message is confidential until the mill is sold.",
        "The pump (a gift from the parish) still works.",
        "The trust (RSPB) owns the marsh.",
        "Levels of x < 5 and y > 3 are safe.",
        "import duties on timber rose again",
    ]
)


def read_with_warnings(file, name, content="main"):
    file = file.encode() if isinstance(file, str) else file
    reading = Reading(content, 10**6)
    text = read_text(file, file_format(file, name), reading)
    return text, [(warning.code, warning.detail) for warning in reading.warnings]


def read(file, name, content="main"):
    """The text of a file that must give no warning."""
    text, warnings = read_with_warnings(file, name, content)
    assert warnings == []
    return text


def folded(text):
    return " ".join(text.split())


def mixed(parts):
    """A few lookalikes, and all the parts in any order with those lines anywhere among them."""
    chosen = st.tuples(
        st.lists(LOOKALIKES, min_size=1, max_size=3, unique=True),
        st.lists(st.sampled_from(parts), max_size=5),
    )
    return chosen.flatmap(
        lambda lists: st.tuples(st.just(lists[0]), st.permutations(lists[0] + lists[1]))
    )
