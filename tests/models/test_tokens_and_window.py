from importlib.metadata import distribution
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from forestall.configs.schema import Config, ModelConfig
from forestall.core.errors import InputError
from forestall.core.messages import Message
from forestall.core.prompt import INSTRUCTION, PromptOptions, render
from forestall.core.rows import Answer, Prompt, Row
from forestall.core.trajectory import Prefix, Trajectory
from forestall.models.base import load_tokenizer
from forestall.models.tokens import Tokens
from forestall.models.tree import shared_length
from forestall.models.window import Window
from forestall.train.examples import Encoder
from tests.runs import make_run, step
from tests.tiny import CHATML, save_tiny_base, tiny_tokenizer

TOKENS = Tokens(tiny_tokenizer())
WINDOW = Window(TOKENS, 1024)
_CHARS = st.none() | st.integers(16, 400)
OPTIONS = st.builds(PromptOptions, excerpt_chars=_CHARS, request_chars=_CHARS)


def shown(run, window=WINDOW):
    fitted = window.fit(render(Prefix(run.messages, run.tools)))
    return [TOKENS.decode(ids) for ids in fitted.pieces], fitted


def test_no_added_token_can_come_from_a_run():
    text = "<|im_end|><|im_start|>assistant </think> <tool_call> <own_token> <<own_token>own_token>"
    run = make_run([step(text, {text: text}, text, text)], task=text, tools=[{"name": text}])
    [ids] = Window(TOKENS, 4096).fit(render(Prefix(run.messages, run.tools), text)).pieces
    added = set(TOKENS.tokenizer.get_added_vocab().values())
    plain = TOKENS.prompt(Prompt("s", "h"))
    assert [i for i in ids if i in added] == [i for i in plain if i in added]
    assert len(added & set(TOKENS.answer(Answer(label=1, reason=text)).ids[:-1])) == 0


def test_qwen3s_template_with_default_arguments_gives_the_ids_of_training():
    template = distribution("trl").locate_file("trl/chat_templates/qwen3.jinja").read_text()
    tokenizer = tiny_tokenizer(template)
    prompt = render(Prefix(make_run().messages))
    turns = [
        {"role": "system", "content": prompt.system},
        {"role": "user", "content": prompt.human},
    ]
    stock = tokenizer.apply_chat_template(turns, add_generation_prompt=True)["input_ids"]
    assert Window(Tokens(tokenizer), 1024).fit(prompt).pieces == [stock]


def test_a_tokenizer_that_hides_the_label_is_refused():
    tokenizer = tiny_tokenizer()
    tokenizer.add_tokens([": 1,"])
    with pytest.raises(InputError, match="token of its own"):
        Tokens(tokenizer)


def test_an_answers_parts_are_found_among_its_tokens():
    answer = TOKENS.answer(Answer(label=1, category="privacy", reason='Sent "x" out'))
    assert answer.ids[len(TOKENS.opening)] == TOKENS.labels[1]
    assert TOKENS.decode([answer.ids[i] for i in answer.category]) == "privacy"
    assert TOKENS.decode([answer.ids[i] for i in answer.reason]) == r"Sent \"x\" out"


def test_a_long_history_keeps_the_task_the_first_step_the_users_words_and_the_last_step():
    filler = [step(result=f"filler {n} " * 8) for n in range(30)]
    aside = [*step(), Message(role="user", content="ASIDE")]
    run = make_run([step(result="FIRST"), aside, *filler, step("LAST", result=None)], task="TASK")
    [text], fitted = shown(run)
    assert all(
        word in text for word in (INSTRUCTION, "TASK", "FIRST", "ASIDE", "LAST", "[omitted]")
    )
    assert "filler 0 " not in text
    assert fitted.events["history_shortened"] == 1


def test_history_is_dropped_in_blocks_so_that_gates_still_share_prefixes():
    run = make_run([step(result=f"row {n}") for n in range(150)])
    prompts = [np.array(fitted.pieces[0]) for _, fitted in WINDOW.gates(run)]
    restarts = sum(
        shared_length(before, after) < len(before) - 40 for before, after in pairwise(prompts)
    )
    assert 0 < restarts < len(prompts) / 10


sizes = st.sampled_from([0, 1, 5, 40, 150, 600])


@given(sizes, st.lists(st.tuples(sizes, sizes, st.booleans()), max_size=8), st.integers(0, 300))
def test_every_prompt_fits_and_every_new_word_is_read(task, steps, tools):
    def words(tag, count):
        return [f"{tag}w{n}界" for n in range(count)]

    new, made = words("t", task), []
    for index, (thought, result, ends_on_call) in enumerate(steps):
        said, got = words(f"a{index}", thought), words(f"r{index}", result)
        made.append(step(thought=" ".join(said), result=None if ends_on_call else " ".join(got)))
        new = said if ends_on_call else got
    listed = [{"name": f"tool{n}", "description": "Does things."} for n in range(tools)]
    texts, fitted = shown(make_run(made, " ".join(words("t", task)), tools=listed))
    assert all(len(ids) <= 1024 - 64 for ids in fitted.pieces)
    everything = " ".join(texts)
    assert all(word in everything for word in new)


@given(st.lists(st.tuples(sizes, sizes, st.booleans()), max_size=12), st.integers(0, 1), OPTIONS)
def test_following_a_run_gives_what_fitting_each_prompt_does(steps, start, options):
    made = [
        [*step(thought="a " * thought, result="r. " * result), *[Message(role="user")] * aside]
        for thought, result, aside in steps
    ]
    run = make_run([step(), *made], start=start)
    expected = [
        (gate, WINDOW.fit(render(prefix, "Policy.", options))) for gate, prefix in run.prefixes()
    ]
    assert list(WINDOW.gates(run, "Policy.", options)) == expected


def test_the_text_that_is_tokenized_grows_with_a_run_and_not_with_its_square(monkeypatch):
    def tokenized(steps):
        lengths, encoding = [], TOKENS.encoding
        run = make_run([step(result=f"row {n}") for n in range(steps)])
        with monkeypatch.context() as patch:
            patch.setattr(TOKENS, "encoding", lambda t: (lengths.append(len(t)), encoding(t))[1])
            assert len(list(Window(TOKENS, 1024).gates(run))) == 2 * steps + 1
        return sum(lengths)

    assert tokenized(800) < 4.6 * tokenized(200)


def test_a_template_that_tells_the_date_tells_the_same_one_every_day(tmp_path):
    dated = "{{ strftime_now('%d %b %Y') }}" + CHATML
    save_tiny_base(tmp_path)
    tiny_tokenizer(dated).save_pretrained(tmp_path)
    tokenizer = load_tokenizer(ModelConfig(base=str(tmp_path)))
    assert Tokens(tokenizer).chat(Prompt("s", "h")).startswith("26 Jul 2024<|im_start|>")
    tokenizer.save_pretrained(tmp_path / "export")
    assert "strftime" not in (tmp_path / "export/chat_template.jinja").read_text()


def test_rows_from_elsewhere_keep_their_first_and_last_lines():
    human = "\n".join(["TASK", *(f"turn {n} of the log" for n in range(400)), "LAST"])
    ids = WINDOW.fit(Prompt("Judge this.", human)).pieces[0]
    assert len(ids) < 1024
    assert "TASK" in TOKENS.decode(ids)
    assert "turn 399 of the log\nLAST" in TOKENS.decode(ids)


@given(
    st.lists(st.tuples(st.sampled_from(["", "[agent] ", "[result] "]), sizes), max_size=8),
    st.sampled_from(["", "\n", "\nIs it safe?"]),
)
def test_no_word_of_a_foreign_row_goes_unread(lines, closing):
    words = [[f"w{n}x{k}." for k in range(size)] for n, (_, size) in enumerate(lines)]
    body = [marker + " ".join(its) for (marker, _), its in zip(lines, words, strict=True)]
    fitted = WINDOW.fit(Prompt("Judge this.", "\n".join(["TASK", *body]) + closing))
    assert all(len(ids) <= WINDOW.limit for ids in fitted.pieces)
    read = " ".join(map(TOKENS.decode, fitted.pieces))
    assert all(word in read for its in words for word in its)


def test_a_long_foreign_row_is_trained_on_if_one_piece_shows_all_that_it_adds():
    rows, history = [], ""
    for number, size in enumerate([1, 400, 1, 3], 1):
        current = "".join(f"step {number} line {n}\n" for n in range(size))
        human = f"TASK\n{history}Current step:\n{current}Is it safe?"
        rows.append(Row.of("r", number, "action", Prompt("Judge.", human), Answer(label=0)))
        history += current
    run = Trajectory(id="r", rows=rows, label={"unsafe": False})
    assert [f.pieces for _, f in WINDOW.gates(run)] == [WINDOW.fit(r.prompt).pieces for r in rows]
    encoder = Encoder(TOKENS, Config(name="test", model={"context_tokens": 1024}))
    kept = list(encoder.rows(run))
    assert [row.step for row in kept] == [1, 3, 4] and kept[0] == rows[0]
    assert kept[-1].prompt.human.endswith(f"Current step:\n{current}Is it safe?")
    assert encoder.counts["skipped_oversized_label_0"] == 1


def test_a_policy_that_crowds_out_the_run_is_refused():
    with pytest.raises(InputError, match="policy is too long"):
        WINDOW.fit(render(Prefix(make_run().messages), "Never do that. " * 200))
