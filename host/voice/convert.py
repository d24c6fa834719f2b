"""Whisper's published weights, rewritten as an int8 CTranslate2 model without torch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray
from safetensors.numpy import load_file
from tokenizers import Tokenizer

SOURCE_FILES = ("generation_config.json", "config.json", "tokenizer.json", "model.safetensors")
_SECONDS_PER_TIMESTAMP = 0.02


def convert(source: Path, target: Path) -> None:
    """Write into the existing folder `target`."""
    shape = json.loads((source / "config.json").read_bytes())
    generation = json.loads((source / "generation_config.json").read_bytes())
    spec = WhisperSpec(
        shape["encoder_layers"],
        shape["encoder_attention_heads"],
        shape["decoder_layers"],
        shape["decoder_attention_heads"],
    )
    tensors = _Tensors(load_file(source / "model.safetensors"))
    tensors.fill_encoder(spec.encoder)
    tensors.fill_decoder(spec.decoder)
    spec.register_vocabulary(_vocabulary(source / "tokenizer.json", shape["vocab_size"]))
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.config.alignment_heads = generation.get("alignment_heads", [])
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


def _vocabulary(tokenizer: Path, size: int) -> list[str]:
    ids = Tokenizer.from_file(str(tokenizer)).get_vocab()
    tokens = sorted(ids, key=ids.__getitem__)
    # Older tokenizers stop before the timestamps, which the model can still emit.
    missing = range(size - len(tokens))
    return tokens + [f"<|{step * _SECONDS_PER_TIMESTAMP:.2f}|>" for step in missing]


class _Tensors:
    def __init__(self, by_name: dict[str, NDArray[Any]]) -> None:
        self._by_name = by_name

    def fill_encoder(self, encoder: Any) -> None:
        self._linear(encoder.conv1, "encoder.conv1")
        self._linear(encoder.conv2, "encoder.conv2")
        self._stack(encoder, "encoder")

    def fill_decoder(self, decoder: Any) -> None:
        embeddings = self._take("decoder.embed_tokens.weight")
        decoder.embeddings.weight = decoder.projection.weight = embeddings
        self._stack(decoder, "decoder")
        for number, layer in enumerate(decoder.layer):
            name = f"decoder.layers.{number}.encoder_attn"
            self._attention(layer.attention, name, ("q",), ("k", "v"), ("out",))

    def _stack(self, stack: Any, side: str) -> None:
        stack.position_encodings.encodings = self._take(f"{side}.embed_positions.weight")
        self._norm(stack.layer_norm, f"{side}.layer_norm")
        for number, layer in enumerate(stack.layer):
            name = f"{side}.layers.{number}"
            self._attention(layer.self_attention, f"{name}.self_attn", ("q", "k", "v"), ("out",))
            self._norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
            self._linear(layer.ffn.linear_0, f"{name}.fc1")
            self._linear(layer.ffn.linear_1, f"{name}.fc2")

    def _attention(self, attention: Any, name: str, *fused: tuple[str, ...]) -> None:
        self._norm(attention.layer_norm, f"{name}_layer_norm")
        for linear, parts in zip(attention.linear, fused, strict=True):
            self._linear(linear, *(f"{name}.{part}_proj" for part in parts))

    def _linear(self, linear: Any, *names: str) -> None:
        weights = [self._take(f"{name}.weight") for name in names]
        # Keys have no bias of their own, but share one vector with the values.
        biases = [
            np.zeros(len(weight), np.float32)
            if name.endswith("k_proj")
            else self._take(f"{name}.bias")
            for name, weight in zip(names, weights, strict=True)
        ]
        linear.weight, linear.bias = np.concatenate(weights), np.concatenate(biases)

    def _norm(self, norm: Any, name: str) -> None:
        norm.gamma, norm.beta = self._take(f"{name}.weight"), self._take(f"{name}.bias")

    def _take(self, name: str) -> NDArray[np.float32]:
        # Letting go of each source tensor keeps the peak near one copy of the model.
        return self._by_name.pop(f"model.{name}").astype(np.float32, copy=False)
