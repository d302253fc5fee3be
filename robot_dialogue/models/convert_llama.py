"""Turns SmolLM2's published weights into a quantised GGUF file, with no PyTorch."""

import json
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes  # noqa: F401  (teaches NumPy bfloat16)
import numpy as np
from safetensors import safe_open


def convert_llama(source: Path, target: Path, quantisation: str = "Q8_0") -> None:
    config = json.loads((source / "config.json").read_bytes())
    writer = gguf.GGUFWriter(target, "llama")
    writer.add_file_type(gguf.LlamaFileType[f"MOSTLY_{quantisation}"])
    _describe_network(writer, config)
    _describe_tokenizer(writer, source, config)
    _add_weights(writer, source, config, quantisation)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _describe_network(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])


def _describe_tokenizer(writer: gguf.GGUFWriter, source: Path, config: dict[str, Any]) -> None:
    tokenizer = json.loads((source / "tokenizer.json").read_bytes())
    vocabulary = tokenizer["model"]["vocab"]
    tokens = sorted(vocabulary, key=vocabulary.get)
    control = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in control else gguf.TokenType.NORMAL for token in tokens]
    )
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    chat = json.loads((source / "tokenizer_config.json").read_bytes())
    writer.add_chat_template(chat["chat_template"])


def _add_weights(
    writer: gguf.GGUFWriter, source: Path, config: dict[str, Any], quantisation: str
) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    head_size = config["hidden_size"] // config["num_attention_heads"]
    with safe_open(source / "model.safetensors", "numpy") as weights:
        for name in sorted(weights.keys()):
            tensor = weights.get_tensor(name).astype(np.float32)
            if name.endswith(("q_proj.weight", "k_proj.weight")):
                # llama.cpp rotates adjacent pairs; the published layout pairs a head's two halves.
                halves = tensor.reshape(-1, 2, head_size // 2, tensor.shape[1])
                tensor = halves.swapaxes(1, 2).reshape(tensor.shape)
            gguf_name = str(names.get_name(name, try_suffixes=(".weight",)))
            if tensor.ndim == 1:
                writer.add_tensor(gguf_name, tensor)
            else:  # The embeddings also choose each word, and suffer most from fewer bits.
                kind = gguf.GGMLQuantizationType["Q8_0" if "embed" in name else quantisation]
                writer.add_tensor(gguf_name, gguf.quantize(tensor, kind), raw_dtype=kind)
