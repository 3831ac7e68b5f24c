"""Markdown in its dialects, notebooks and reStructuredText."""

import json
import socket

import pytest
from hypothesis import given

import topicrank
from tests.documents.text_files import BODY, folded, mixed, read, read_with_warnings
from topicrank.errors import TooLarge

# Each holds one piece of prose, and nothing else that is read.
MARKDOWN = [
    "!!! note\n    {}",
    '??? tip "{}"\n\n    ```sh\n    make secret\n    ```',
    '=== "Linux"\n\n    !!! warning inline end\n\n        {}',
    "1. \n    !!! note\n\n        {}",
    ":::tip\n{}\n:::",
    ":::info[{}]\n:::",
    "::: {{.callout-note}}\n{}\n:::",
    "/// note | {}\n///",
    "````{{note}}\n{}\n```python\nsecret = 1\n```\n````",
    "> [!IMPORTANT]\n> {}",
    "> [!faq]- {}",
    "> **Note**\n> {}",
    "> **Warning**: {}",
    "> :bulb: **Tip:** {}",
    "_x000D_\n{}_x000D_\n_x000D_",
    "- [x] {}",
    "## {} {{#anchor}}",
    '## {} {{id="anchor",hidden="true"}}',
    "{}\n{{: .notice}}",
    "[[Some page|{}]]",
    "[{}]({{{{ site.url }}}}/secret)",
    '{{{{% alert title="Note" %}}}}\n{}\n{{{{% /alert %}}}}',
    "{{% highlight ruby %}}\nputs secret\n{{% endhighlight %}}\n{}",
    "import Tabs from '@theme/Tabs';\n\n<Tabs values={{[{{a: 1}}]}}>\n  <TabItem value=\"a\">\n"
    "{}\n  </TabItem>\n</Tabs>\n\n{{/* secret */}}",
    "<aside>\n\n{}\n\n</aside>",
    "[TOC]\n\n{} ~~secret~~",
    "```python\nsecret = 1\n\n{}\n\n```sh\nmake secret\n```",
    "> ```\n> secret\n> ```\n> {}",
    "- ```\n  secret\n  ```\n  {}",
]
LEFT_OPEN = ["```python\nx = 1", "<!-- to do", "{% if", "%}", "---", "+++", ":::", "<script src=a>"]

RST = [
    "{}\n" + "=" * 60,
    ".. note:: {}",
    ".. seealso::\n   :class: secret\n\n   {}",
    ".. versionadded:: 2.1 {}",
    ".. only:: html\n\n   .. tab:: Linux\n\n      {}",
    ".. figure:: secret.png\n   :alt: secret\n\n   {}",
    ".. list-table::\n   :widths: 5\n\n   * - {}",
    ".. code-block:: python\n   :linenos:\n\n   secret = 1\n\n{}",
    ".. toctree::\n   :maxdepth: 2\n\n   secret\n\n.. _secret:\n\n.. a secret comment\n\n{}",
    "::\n\n   secret\n\n.. warning::\n\n   {}",
    ">>> secret\n\n:param secret: {}",
    "* .. note:: {}",
    ":ref:`{} <secret>`",
    "`{} <https://example.org/secret>`_",
    "+---+\n| {} |\n+--+",
]


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": kind, "source": text} for kind, text in cells]})


@pytest.mark.parametrize("place", MARKDOWN)
def test_a_dialect_gives_its_prose_and_no_markup(place):
    file = f"Before.\n\n{place.format(BODY)}\n\nAfter."
    assert read(file, "a.mdx") == f"Before.\n\n{BODY}\n\nAfter."


@given(mixed([place.format("Weirs.") for place in MARKDOWN] + LEFT_OPEN))
def test_markdown_prose_anywhere_comes_out(drawn):
    lines, parts = drawn
    cells = notebook(*(("markdown", part) for part in parts))
    for text in (read("Mill\n\n" + "\n\n".join(parts), "a.md"), read(cells, "a.ipynb")):
        assert [line for line in lines if line not in folded(text)] == []


@pytest.mark.parametrize(
    "start",
    [
        "---\nlayout: post\ntitle: L'eau, à Ely # draft\ntags:\n- a\n---\n",
        "---\nseo:\n  title: Other\ntitle: 'L''eau, à Ely'\n---\n",
        "---\ntitle: >-\n  L'eau,\n  à Ely\n---\n",
        '+++\ntitle = "L\'eau, à Ely"\nabout = """\nSome text\n"""\n[menu]\n+++\n',
        '{"title": "L\'eau, \\u00e0 Ely", "menu": {\n}\n}\n',
        "---\ntitle: Ely\n---\n".replace("Ely", '"L\'eau, à Ely"') + "# L'eau, à Ely\n",
    ],
)
def test_the_title_in_front_matter_is_the_headline(start):
    assert read(start + BODY, "a.md") == f"L'eau, à Ely\n\n{BODY}"
    cells = notebook(("raw", start), ("markdown", BODY))
    assert start[0] != "-" or read(cells, "a.ipynb") == f"L'eau, à Ely\n\n{BODY}"


@pytest.mark.parametrize(
    "file",
    [
        f"---\nNote: {BODY}\n\n---\nWeirs.",
        f"---\ntitle: Mill\n\n{BODY}\n\n---\nWeirs.",
        f'{{"size": 3\n\n{BODY}\n}}',
        f"```\nx = 1\n\n{BODY}\n\n```\ny = 2\n```",
        f"Open with `{{% comment %}}`. {BODY} Close with `{{% endcomment %}}`.",
        f"::: {BODY} :::",
        f"!!! {BODY}",
        f'import "tariffs" rose. {BODY}',
        f"Weirs.[^1]\n\n[^1]: Locks.\n\n    {BODY}",
    ],
)
def test_prose_that_looks_like_front_matter_or_code_is_kept(file):
    assert BODY in read(file, "a.md")


def test_a_bold_line_is_a_heading_unless_its_sentence_goes_on():
    assert read("**Scope**\nAcme sells.\n**Price**\n5 euros.", "a.md").count("\n\n") == 3
    assert read("**Acme**\nsells pumps.", "a.md") == "Acme sells pumps."


def test_a_broken_cell_is_named_and_costs_no_other():
    file = notebook(("markdown", None), ("markdown", BODY), ("raw", "secret"), ("code", "secret"))
    warning = ("broken_part", "Cell 1 of the notebook is broken.")
    assert read_with_warnings(file, "a.ipynb") == (BODY, [warning])


@pytest.mark.parametrize("place", RST)
def test_rst_gives_its_prose_and_no_markup(place):
    file = f"Before.\n\n{place.format(BODY)}\n\nAfter."
    assert read(file, "a.rst") == f"Before.\n\n{BODY}\n\nAfter."


@given(mixed([place.format("Weirs.") for place in RST] + ["Code::", "``open", "=== ===", "----"]))
def test_rst_prose_anywhere_comes_out(drawn):
    lines, parts = drawn
    text = read("\n\n".join(parts), "a.rst")
    assert [line for line in lines if line not in text] == []


def test_roles_and_substitutions_are_words_of_their_sentence():
    file = (
        "|Tool| |badge| calls :py:func:`~pool.connect` with ``max_size`` on a :term:`worker`"
        " [1]_, as in :ref:`pool-intro`.\n\n.. |Tool| replace:: Heron\n.. |badge| image:: a.svg\n\n"
        ".. py:function:: connect(size=3)\n\n   Opens a pool."
    )
    assert folded(read(file, "a.rst")) == (
        "Heron calls connect with max_size on a worker [†], as in …. connect Opens a pool."
    )


def test_rst_opens_no_file_and_no_connection(tmp_path):
    (secret := tmp_path / "a").write_text("password")
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}/"
        for lines in (
            [f".. include:: {secret}"],
            [".. raw:: html", f"   :url: {url}"],
            [".. csv-table::", f"   :file: {secret}"],
        ):
            rule = f"+{'-' * 201}+"
            in_a_cell = [rule, *(f"| {line:200}|" for line in lines), rule]
            for block in (lines, in_a_cell):
                text, warnings = read_with_warnings("\n".join([*block, "", BODY]), "a.rst")
                assert text == BODY
                assert bool(warnings) == block[0].startswith(".. include")
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_rst_reads_a_long_line_and_refuses_what_is_past_its_limits():
    assert read(f"{BODY} " * 1000, "a.rst").count(BODY) == 1000
    with pytest.raises(TooLarge, match="50,000 lines"):
        read("a\n" * 50_001, "a.rst")
    with pytest.raises(TooLarge, match="too deeply"):
        read("- " * 500 + BODY, "a.rst")


def test_a_text_or_a_record_may_be_stated_to_be_rst(phrases):
    plain = phrases("The sluice gate leaks.")
    text = ".. a hidden remark\n\nThe :term:`sluice gate` leaks."
    assert phrases(text, format="rst") == plain
    (result,) = topicrank.extract_many([{"text": text, "format": "RST"}])
    assert [each.text for each in result.keyphrases] == plain
