"""The graph use case: the best vertices of a method's graph, and the edges between them."""

from io import BytesIO

import numpy as np
from pydantic_core import to_json

from topicrank.errors import InvalidInput
from topicrank.extraction.extract import distinct_forms
from topicrank.extraction.requests import GraphParameters, Source
from topicrank.extraction.toolkit import Prepared
from topicrank.methods.base import DECIMALS
from topicrank.methods.registry import METHODS
from topicrank.profiles.background import BackgroundData


def export_graph(
    source: Source, document: Prepared, parameters: GraphParameters, background: BackgroundData
) -> bytes:
    """A `NodeLinkGraph` as JSON, or GraphML as a JSON string."""
    import networkx as nx  # Slow to import, and nothing else needs it.

    method, analysis = METHODS[parameters.method], document.analysis
    if not method.has_graph:
        others = ", ".join(name for name, other in METHODS.items() if other.has_graph)
        raise InvalidInput(f"{method.name} ranks no graph. Choose one of {others}.")
    ranked = method.rank(analysis, parameters.options, background).graph
    assert ranked is not None
    own = np.unique(ranked.vertices)  # ExpandRank also ranks its neighbours' words.
    scores = ranked.scores.round(DECIMALS)
    best = own[(-scores[own]).argsort(kind="stable")[: parameters.n]]
    lengths = np.ones_like(ranked.firsts) if ranked.lengths is None else ranked.lengths

    kind = nx.DiGraph if ranked.directed else nx.Graph
    graph = kind(method=method.name, language=analysis.language, vertices=len(own))
    for rank, vertex in enumerate(best):
        here = ranked.vertices == vertex
        forms = distinct_forms(analysis.written(ranked.firsts[here], lengths[here]))
        members = (
            forms if parameters.output == "json" else "; ".join(forms)
        )  # GraphML has no lists.
        graph.add_node(rank, label=forms[0], score=float(scores[vertex]), members=members)
    for rank, vertex in enumerate(best):
        weights = ranked.graph.inflow(np.eye(1, len(scores), vertex)[0])[best].round(DECIMALS)
        graph.add_weighted_edges_from(
            (rank, other, weight)
            for other, weight in enumerate(weights.tolist())
            if weight > 0 and other != rank
        )
    if parameters.output == "json":
        return to_json(nx.node_link_data(graph, edges="edges"))
    nx.write_graphml(graph, xml := BytesIO())
    return to_json(xml.getvalue())
