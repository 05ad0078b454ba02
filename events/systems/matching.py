"""Choosing pairs, by rustworkx's maximum-weight matching."""

from collections.abc import Mapping

import rustworkx

from events.systems.history import Pair


def cheapest(costs: Mapping[Pair, int]) -> list[Pair]:
    """As many of these pairs as can play at once, and of those sets the one that costs least."""
    entrants = sorted({entrant for pair in costs for entrant in pair})
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    node = dict(zip(entrants, graph.add_nodes_from(entrants), strict=True))
    ceiling = max(costs.values(), default=0) + 1
    graph.add_edges_from([(node[a], node[b], ceiling - cost) for (a, b), cost in costs.items()])
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    pairs = ((graph[a], graph[b]) for a, b in matched)
    return sorted(pair if pair in costs else (pair[1], pair[0]) for pair in pairs)
