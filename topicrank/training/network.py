"""Fit the network that judges concepts."""

import numpy as np

from topicrank.arrays import Floats, Mask
from topicrank.vocabulary.network import Network

_PULL = 5.0
"""How strongly the weights are drawn to where they start, so that few documents are enough."""
_STEPS = 120


def with_features(network: Network, names: list[str]) -> Network:
    """The same function, with room for more inputs."""
    added = [name for name in names if name not in network.features]
    return Network(
        np.append(network.features, added),
        np.pad(network.hidden, ((0, len(added)), (0, 0))),
        np.pad(network.direct, (0, len(added))),
        network.output,
    )


def fit(start: Network, table: Floats, outcomes: Mask, steps: int = _STEPS) -> Network:
    """Minimise the logistic loss by L-BFGS. That loss is what makes the scores calibrated."""
    from scipy.optimize import minimize
    from scipy.special import expit

    origin = np.concatenate((start.hidden.ravel(), start.direct, start.output)).astype(float)
    # The optimiser sees centred features, on which it needs far fewer steps. The weights of the
    # constant feature make up for the shift.
    bias = start.features.tolist().index("bias")
    change = np.diag(1 / np.maximum(table.std(axis=0), 0.25))
    change[bias] = -table.mean(axis=0) * change.diagonal()
    change[bias, bias] = 1
    cuts = [start.hidden.size, start.hidden.size + len(start.direct)]

    def network_at(step: Floats) -> Network:
        hidden, direct, output = np.split(step, cuts)
        moves = change @ hidden.reshape(start.hidden.shape), change @ direct, output
        weights = np.split(origin + np.concatenate([move.ravel() for move in moves]), cuts)
        hidden, direct, output = (each.astype(np.float32) for each in weights)
        return Network(start.features, hidden.reshape(start.hidden.shape), direct, output)

    def loss_and_gradient(step: Floats) -> tuple[float, Floats]:
        network = network_at(step)
        units = np.tanh(table @ network.hidden)
        logits = units @ network.output + table @ network.direct
        errors = expit(logits) - outcomes
        by_output = errors @ units
        np.subtract(1, np.square(units, out=units), out=units)
        units *= errors[:, None]
        by_hidden = change.T @ (table.T @ units * network.output)
        gradient = np.concatenate((by_hidden.ravel(), change.T @ (errors @ table), by_output))
        loss = (np.logaddexp(0, logits) - logits * outcomes).sum(dtype=float)
        return loss + _PULL / 2 * step @ step, gradient + _PULL * step

    result = minimize(
        loss_and_gradient, 0 * origin, jac=True, method="L-BFGS-B", options={"maxiter": steps}
    )
    return network_at(result.x)
