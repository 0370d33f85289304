// conv and bias_chw in float32 and float64, on the protocol: opspec check --exec "node kernels.js"
"use strict";
const readline = require("node:readline");

const ARRAYS = { float32: Float32Array, float64: Float64Array };
const product = (extents) => extents.reduce((a, b) => a * b, 1);

class Invalid extends Error {}
function demand(condition, message) {
  if (!condition) throw new Invalid(message);
}

function checkBias(bias, channels) {
  demand(bias.shape.length === 1 && bias.shape[0] === channels, "bias must be [C]");
}

function biasChw({ x, bias }) {
  demand(x.shape.length >= 2, "x needs two axes");
  checkBias(bias, x.shape[1]);
  const plane = product(x.shape.slice(2));
  return { shape: x.shape, values: x.values.map((v, i) => v + bias.values[Math.floor(i / plane) % x.shape[1]]) };
}

// The positions along each axis, and a function from a position to its [tap, image cell] pairs.
function slide(image, kernel, { strides, pads, dilations }) {
  const axes = image.length;
  demand(axes > 0 && kernel.length === axes, "x and w need one rank, of at least 3");
  demand(strides.length === axes && dilations.length === axes && pads.length === 2 * axes, "wrong length");
  demand(Math.min(...kernel, ...strides, ...dilations) >= 1 && Math.min(...pads) >= 0, "out of range");
  const size = image.map((extent, a) => {
    const room = extent + pads[a] + pads[axes + a] - dilations[a] * (kernel[a] - 1) - 1;
    demand(room >= 0, "the window does not fit");
    return Math.floor(room / strides[a]) + 1;
  });
  function pairsAt(position) {
    let pairs = [[0, 0]];
    for (let a = 0; a < axes; a++) {
      const o = Math.floor(position / product(size.slice(a + 1))) % size[a];
      const longer = [];
      for (const [tap, cell] of pairs) {
        for (let t = 0; t < kernel[a]; t++) {
          const i = o * strides[a] - pads[a] + t * dilations[a];
          if (i >= 0 && i < image[a]) longer.push([tap * kernel[a] + t, cell * image[a] + i]);
        }
      }
      pairs = longer;
    }
    return pairs;
  }
  return { size, pairsAt };
}

function conv({ x, w, bias }, attrs) {
  const [batch, inputs, ...image] = x.shape;
  const [outputs, perGroup, ...kernel] = w.shape;
  const { groups } = attrs;
  const { size, pairsAt } = slide(image, kernel, attrs);
  demand(groups >= 1 && outputs % groups === 0 && inputs === perGroup * groups, "channels do not fit groups");
  if (bias) checkBias(bias, outputs);
  const [cells, taps, positions] = [image, kernel, size].map(product);
  const values = new Float64Array(batch * outputs * positions);
  for (let o = 0; o < positions; o++) {
    const pairs = pairsAt(o);
    for (let n = 0; n < batch; n++) {
      for (let m = 0; m < outputs; m++) {
        const first = n * inputs + Math.floor(m / (outputs / groups)) * perGroup;
        let sum = bias ? bias.values[m] : 0;
        for (const [tap, cell] of pairs) {
          for (let c = 0; c < perGroup; c++) {
            sum += x.values[(first + c) * cells + cell] * w.values[(m * perGroup + c) * taps + tap];
          }
        }
        values[(n * outputs + m) * positions + o] = sum;
      }
    }
  }
  return { shape: [batch, outputs, ...size], values };
}

// The rest is the protocol, and stays the same whatever the kernels are.
const KERNELS = { bias_chw: biasChw, conv };
const OPERATORS = {
  bias_chw: ["x", "bias"],
  conv: ["x", "w", "bias", "strides", "pads", "dilations", "groups"],
};

function decode({ dtype, shape, data }) {
  const bytes = new Uint8Array(Buffer.from(data, "base64")); // A copy, so that it is aligned.
  return { shape, values: new ARRAYS[dtype](bytes.buffer) };
}

function answer({ op, inputs, attrs }) {
  const given = Object.entries(inputs).filter(([, tensor]) => tensor !== null);
  const { dtype } = given[0][1];
  if (!KERNELS[op] || !ARRAYS[dtype]) return { status: "unsupported" };
  try {
    demand(given.every(([, tensor]) => tensor.dtype === dtype), "mixed dtypes");
    const operands = Object.fromEntries(given.map(([name, tensor]) => [name, decode(tensor)]));
    const { shape, values } = KERNELS[op](operands, attrs);
    const data = Buffer.from(new ARRAYS[dtype](values).buffer).toString("base64");
    return { status: "ok", result: { dtype, shape, data } };
  } catch (error) {
    return { status: error instanceof Invalid ? "invalid" : "error", message: error.message };
  }
}

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  const message = JSON.parse(line);
  const hello = { protocol: 1, version: "JavaScript example", operators: OPERATORS };
  console.log(JSON.stringify("protocol" in message ? hello : { id: message.id, ...answer(message) }));
});
