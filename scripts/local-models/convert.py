"""Fetches a SmolLM model from huggingface.co and writes it as a 16-bit GGUF file.

Usage: convert.py REPOSITORY OUTPUT.gguf

llama.cpp's own converter needs PyTorch and is left out of its binary packages. This one needs
neither, and knows only the SmolLM family: a Llama network with a byte-pair vocabulary.
"""

import json
import sys
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401 (importing it lets NumPy read bfloat16)
import numpy as np
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file


def read_json(repository, name):
    return json.loads(Path(hf_hub_download(repository, name)).read_text(encoding="utf-8"))


def add_shape(writer, config):
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])


def add_vocabulary(writer, tokenizer, settings):
    ids = tokenizer["model"]["vocab"]
    special = {token["content"] for token in tokenizer["added_tokens"] if token["special"]}
    tokens = sorted(ids, key=ids.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if t in special else gguf.TokenType.NORMAL for t in tokens])
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(ids[settings["bos_token"]])
    writer.add_eos_token_id(ids[settings["eos_token"]])
    writer.add_add_bos_token(False)
    writer.add_chat_template(settings["chat_template"])


def interleave(weights, heads):
    """The checkpoint rotates each head's two halves against each other; llama.cpp rotates neighbours."""
    return weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)


def add_weights(writer, config, tensors):
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, weights in sorted(tensors.items()):
        if name.endswith("q_proj.weight"):
            weights = interleave(weights, config["num_attention_heads"])
        if name.endswith("k_proj.weight"):
            weights = interleave(weights, config["num_key_value_heads"])
        precision = np.float32 if weights.ndim == 1 else np.float16
        writer.add_tensor(names.get_name(name, try_suffixes=(".weight",)), weights.astype(precision))


def convert(repository, output):
    config = read_json(repository, "config.json")
    writer = gguf.GGUFWriter(output, "llama")
    writer.add_name(repository)
    add_shape(writer, config)
    add_vocabulary(writer, read_json(repository, "tokenizer.json"), read_json(repository, "tokenizer_config.json"))
    add_weights(writer, config, load_file(hf_hub_download(repository, "model.safetensors")))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    convert(*sys.argv[1:])
