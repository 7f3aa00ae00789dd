"""Writes the weights of a small network, some images, and NumPy's result, for Convnet.java."""

import sys

import numpy as np


def layer(x, weights, bias):
    """A 3 by 3 convolution that keeps the size, relu, and 2 by 2 pooling, with channels last."""
    padded = np.pad(x, [(0, 0), (1, 1), (1, 1), (0, 0)])
    windows = np.lib.stride_tricks.sliding_window_view(padded, (3, 3), (1, 2))
    active = np.maximum(np.einsum("nhwcij,ijco->nhwo", windows, weights) + bias, 0)
    count, height, width, channels = active.shape
    return active.reshape(count, height // 2, 2, width // 2, 2, channels).max((2, 4))


generator = np.random.default_rng(1)
shapes = {
    "w1": (3, 3, 1, 16),
    "b1": (16,),
    "w2": (3, 3, 16, 32),
    "b2": (32,),
    "w3": (7 * 7 * 32, 10),
    "b3": (10,),
}
net = {
    name: generator.normal(0, 0.1, shape).astype("float32")
    for name, shape in shapes.items()
}
images = generator.normal(0, 1, (8, 28, 28, 1)).astype("float32")

x = layer(layer(images.astype("float64"), net["w1"], net["b1"]), net["w2"], net["b2"])
scores = np.exp(x.reshape(len(x), -1) @ net["w3"] + net["b3"])
expected = scores / scores.sum(1, keepdims=True)
np.savez_compressed(sys.argv[1], images=images, expected=expected, **net)
