"""Turns a BERT encoder's weights into an 8-bit CTranslate2 model, with no PyTorch."""

import json
from pathlib import Path
from typing import Any

from ctranslate2 import specs
from ctranslate2.specs.common_spec import EmbeddingsMerge

from robot_dialogue.models.ct2_layers import Weights, fill_linear, fill_norm


def convert_bert(source: Path, weights: Weights, target: Path, layers: int = 0) -> None:
    """`layers` keeps only the lowest so many."""
    config = json.loads((source / "config.json").read_bytes())
    encoder = specs.TransformerEncoderSpec(
        layers or config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=specs.Activation.GELU,
        layernorm_embedding=True,
        num_source_embeddings=2,
        embeddings_merge=EmbeddingsMerge.ADD,
    )
    encoder.scale_embeddings = False
    encoder.embeddings[0].weight = weights["embeddings.word_embeddings.weight"]
    encoder.embeddings[1].weight = weights["embeddings.token_type_embeddings.weight"]
    encoder.position_encodings.encodings = weights["embeddings.position_embeddings.weight"]
    fill_norm(encoder.layernorm_embedding, weights, "embeddings.LayerNorm")
    for number, layer in enumerate(encoder.layer):
        _fill_layer(layer, weights, f"encoder.layer.{number}")

    spec = specs.TransformerEncoderModelSpec(encoder)
    vocabulary = json.loads((source / "tokenizer.json").read_bytes())["model"]["vocab"]
    spec.register_vocabulary(sorted(vocabulary, key=vocabulary.get))
    spec.config.unk_token = "[UNK]"
    spec.config.layer_norm_epsilon = config["layer_norm_eps"]
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))


def _fill_layer(layer: Any, weights: Weights, at: str) -> None:
    attention = layer.self_attention
    projections = (f"{at}.attention.self.{part}" for part in ("query", "key", "value"))
    fill_linear(attention.linear[0], weights, *projections)
    fill_linear(attention.linear[1], weights, f"{at}.attention.output.dense")
    fill_norm(attention.layer_norm, weights, f"{at}.attention.output.LayerNorm")
    fill_linear(layer.ffn.linear_0, weights, f"{at}.intermediate.dense")
    fill_linear(layer.ffn.linear_1, weights, f"{at}.output.dense")
    fill_norm(layer.ffn.layer_norm, weights, f"{at}.output.LayerNorm")
