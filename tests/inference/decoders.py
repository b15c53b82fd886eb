"""The language models whose generation is timed, and what is asked of Prefold on each."""

from dataclasses import dataclass

HUB_NAME = "HuggingFaceTB/SmolLM2-135M-Instruct"
# Tokens are timed in a row, so that work which only some of them do is counted.
TOKENS_IN_A_ROW = 32
MAX_GROWTH = 0.03
MAX_SLOWDOWN_WITH_CACHE = 1.3
MAX_PROMPT_RATIO = 1.2


@dataclass(frozen=True)
class Decoder:
    stored_as: str
    convert_flag: str
    llama_type: str
    max_token_ratio: float
    max_ratio_to_f32: float | None = None

    @property
    def name(self) -> str:
        return f"smollm2-{self.stored_as}"

    @property
    def title(self) -> str:
        return f"SmolLM2-135M, {self.stored_as}"


@dataclass(frozen=True)
class Task:
    title: str
    prompt: int
    # Without steps, the prompt is what is timed.
    steps: int = TOKENS_IN_A_ROW


F32 = Decoder("f32", "--dtype=f32", "F32", 1.2)
DECODERS = {
    decoder.name: decoder
    for decoder in [
        F32,
        Decoder("bf16", "--dtype=bf16", "BF16", 1.2),
        Decoder("int8", "--quantize=int8", "Q8_0", 1.5, max_ratio_to_f32=0.55),
        Decoder("int4", "--quantize=int4", "Q4_0", 1.5, max_ratio_to_f32=0.55),
    ]
}
FIRST = Task("a first token", 1)
LATER = Task("a token after 512", 512)
PROMPT = Task("a prompt of 64", 64, steps=0)
TASKS = FIRST, LATER, PROMPT
