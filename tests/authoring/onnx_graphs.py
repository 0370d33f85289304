"""ONNX models with shapes but no weights: each constant points at a file that does not exist."""

import numpy as np
from onnx import TensorProto, helper, numpy_helper


class Graph:
    def __init__(self, shape, element=TensorProto.FLOAT):
        self.nodes, self.constants, self.records, self.element = [], [], [], element
        self.input = helper.make_tensor_value_info("x", element, shape)

    def constant(self, shape, element=None):
        tensor = TensorProto(name=f"c{len(self.constants)}", dims=shape, data_type=element or self.element)
        tensor.data_location = TensorProto.EXTERNAL
        tensor.external_data.add(key="location", value="../absent.bin")
        self.constants.append(tensor)
        return tensor.name

    def stored(self, values):
        """A constant whose values are in the model's own file."""
        self.constants.append(numpy_helper.from_array(np.asarray(values), f"c{len(self.constants)}"))
        return self.constants[-1].name

    def record(self, name, shape):
        self.records.append(helper.make_tensor_value_info(name, self.element, shape))

    def node(self, kind, *inputs, **attributes):
        """An input is a value's name, or a constant's shape."""
        names = [given if isinstance(given, str) else self.constant(given) for given in inputs]
        self.nodes.append(helper.make_node(kind, names, [f"v{len(self.nodes)}"], **attributes))
        return self.nodes[-1].output[0]

    def save(self, path):
        output = helper.make_tensor_value_info(self.nodes[-1].output[0], self.element, None)
        graph = helper.make_graph(
            self.nodes, "graph", [self.input], [output], self.constants, value_info=self.records
        )
        opsets = {node.domain: 1 for node in self.nodes} | {"": 22}
        model = helper.make_model(graph, opset_imports=[helper.make_opsetid(*it) for it in opsets.items()])
        path.write_bytes(model.SerializeToString())
        return path


def resnet18():
    """The body of ResNet-18, with batch normalisation folded into biases."""
    graph = Graph(["batch", 3, 224, 224])

    def conv(name, source, cin, cout, kernel, stride):
        window = {"strides": [stride] * 2, "pads": [kernel // 2] * 4}
        return graph.node("Conv", source, [cout, cin, kernel, kernel], [cout], name=name, **window)

    value = graph.node("Relu", conv("conv1", "x", 3, 64, 7, 2))
    value, cin = graph.node("MaxPool", value, kernel_shape=[3, 3], strides=[2, 2], pads=[1] * 4), 64
    for stage, cout in enumerate((64, 128, 256, 512), 1):
        for block in range(2):
            name, stride = f"layer{stage}.{block}", cout // cin
            inner = graph.node("Relu", conv(f"{name}.conv1", value, cin, cout, 3, stride))
            inner = conv(f"{name}.conv2", inner, cout, cout, 3, 1)
            shortcut = conv(f"{name}.downsample", value, cin, cout, 1, stride) if stride > 1 else value
            value, cin = graph.node("Relu", graph.node("Add", inner, shortcut)), cout
    return graph
