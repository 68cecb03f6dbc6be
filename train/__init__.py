"""LoRA fine-tuning in one pass over shared prefixes."""
