"""Models as PyTorch exports them, with the true shapes of their convolutions."""

import warnings

import torch
from torch import nn
from torch.nn import functional


class Between(nn.Module):
    """A function between two convolutions."""

    def __init__(self, function):
        super().__init__()
        self.first, self.function, self.last = nn.Conv2d(3, 8, 3), function, nn.Conv2d(8, 4, 3)

    def forward(self, x):
        return self.last(self.function(self.first(x)))


def shuffle(x):
    n, channels, height, width = x.size()
    return x.view(n, 2, channels // 2, height, width).transpose(1, 2).contiguous().view(n, -1, height, width)


FUNCTIONS = {
    "reflect": lambda x: functional.pad(x, (1, 2, 3, 0), mode="reflect"),
    "circular": lambda x: functional.pad(x, (1, 2, 3, 1), mode="circular"),
    "shuffle": shuffle,
    "chunk": lambda x: shuffle(torch.cat(x.chunk(2, 1)[::-1], 1)),
    "resize": lambda x: functional.interpolate(x, size=(x.shape[2] * 2, x.shape[3] + 3)),
    "scale": lambda x: functional.interpolate(x, scale_factor=1.5),
    "crop": lambda x: x[:, :, 1 : x.shape[2] // 2],
    "squeeze": lambda x: x[:, None].repeat(1, 1, 1, 1, 2).squeeze(1),
    "ceil": lambda x: functional.max_pool2d(x, 2, 2, 1, ceil_mode=True),
}


class Residual(nn.Module):
    def __init__(self):
        super().__init__()
        self.stem, self.depthwise = nn.Conv2d(3, 8, 3, 2, 1), nn.Conv2d(8, 8, 3, padding=1, groups=8)
        self.point, self.head = nn.Conv2d(16, 80, 1, bias=False), nn.Linear(80, 10)
        self.matrix = nn.Parameter(torch.randn(10, 6))

    def forward(self, x):
        x = self.stem(x).relu()
        x = torch.cat([x + functional.relu6(self.depthwise(x)), x * x.sigmoid()], 1)
        x = functional.adaptive_avg_pool2d(self.point(functional.avg_pool2d(x, 2)), 1)
        return self.head(x.flatten(1)) @ self.matrix


def export(module, shape, path, open_axes=(), opset=17):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        torch.onnx.export(
            module.eval(),
            (torch.zeros(shape),),
            path,
            input_names=["x"],
            dynamic_axes={"x": {axis: f"axis{axis}" for axis in open_axes}},
            opset_version=opset,
            dynamo=False,
        )
    return path


def true_inputs(module, shape):
    shapes = []
    for inner in module.modules():
        if isinstance(inner, nn.Conv2d):
            inner.register_forward_pre_hook(lambda _, given: shapes.append(list(given[0].shape)))
    module(torch.zeros(shape))
    return shapes
