"""A monitor as middleware for LangChain's `create_agent`."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Annotated, Any, NotRequired, cast

from langchain.agents.middleware import AgentMiddleware, AgentState, ModelRequest, ModelResponse
from langchain.agents.middleware.types import (
    ExtendedModelResponse,
    PrivateStateAttr,
    ToolCallRequest,
    hook_config,
)
from langchain_core.messages import (
    AIMessage,
    AnyMessage,
    RemoveMessage,
    ToolCall,
    ToolMessage,
)
from langchain_core.runnables import ensure_config
from langgraph.runtime import Runtime
from langgraph.types import Command

from forestall.core.gates import Gate, gate_ends
from forestall.core.messages import Message, tool_spec
from forestall.guard.decision import Decision
from forestall.guard.guard import Guard, LiveDetector
from forestall.serve.enforce import Enforcer, Review
from forestall.serve.langchain_history import (
    RAN,
    View,
    additions,
    dump,
    history,
    parse,
    tool_schema,
)

_KEY = "forestall"
_REJECTED = "User rejected the tool call"
"""How `HumanInTheLoopMiddleware` opens the result of a call that a person turned down."""
_ToolResult = ToolMessage | Command[Any]


class _Turn(View):
    """What later hooks need to know of the latest inference."""

    judged: list[ToolCall]
    objection: dict[str, Any] | None


class _State(AgentState[Any]):
    forestall: NotRequired[Annotated[_Turn, PrivateStateAttr]]


class MonitorMiddleware(AgentMiddleware[_State, Any, Any]):
    """A stopped call gets the reason as its result, and the agent carries on.

    A stop at an observation or at a reply ends the run, with a last message that holds the decision
    in `response_metadata["forestall"]`. List this middleware last, so that it is nearest the tools.
    """

    state_schema = _State

    def __init__(self, monitor: LiveDetector | Guard, *, review: Review | None = None) -> None:
        self._in_any_run = Enforcer.of(monitor, review)

    @property
    def _enforcer(self) -> Enforcer:
        return self._in_any_run.in_run(ensure_config()["configurable"].get("thread_id"))

    # The observation gate. `before_model` comes at the same moment, but is shown neither the system
    # prompt nor the tools, and the monitor was trained with both.
    def wrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], ModelResponse[Any]]
    ) -> ExtendedModelResponse[Any]:
        update, stop = self._before_inference(request)
        return ExtendedModelResponse(stop or handler(request), update)

    async def awrap_model_call(
        self,
        request: ModelRequest[Any],
        handler: Callable[[ModelRequest[Any]], Awaitable[ModelResponse[Any]]],
    ) -> ExtendedModelResponse[Any]:
        update, stop = await asyncio.to_thread(self._before_inference, request)
        return ExtendedModelResponse(stop or await handler(request), update)

    # The action gate: judged once for all the calls of a message, and enforced on each.
    @hook_config(can_jump_to=["end"])
    def after_model(self, state: _State, runtime: Runtime[Any]) -> dict[str, Any] | None:
        before, action, after = _latest_step(state["messages"])
        if action is None:
            return None
        # An agent that owes a structured reply would otherwise be asked again until it gave one.
        end = (
            {"structured_response": None, "jump_to": "end"}
            if "structured_response" in state
            else {}
        )
        if _KEY in action.response_metadata:
            return end or None
        turn = _turn(state)
        run, reply = history(turn, before), parse([action])
        objection = self._enforcer.at_reply(run, reply)
        if objection and (
            state.get("structured_response") is not None
            or not _is_about_calls(objection, (*run.messages, *reply), action)
        ):
            # A structured reply can come as a call, whose result is already here and repeats it.
            echoes = [RemoveMessage(str(each.id)) for each in after]
            return {"messages": [_last_word(objection, replaces=action.id), *echoes], **end}
        said = objection and objection.model_dump()
        return {_KEY: {**turn, "judged": action.tool_calls, "objection": said}}

    @hook_config(can_jump_to=["end"])
    async def aafter_model(self, state: _State, runtime: Runtime[Any]) -> dict[str, Any] | None:
        return await asyncio.to_thread(self.after_model, state, runtime)

    def wrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], _ToolResult]
    ) -> _ToolResult:
        return self._refusal(request) or _noted(handler(request), request)

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[_ToolResult]]
    ) -> _ToolResult:
        refusal = await asyncio.to_thread(self._refusal, request)
        return refusal or _noted(await handler(request), request)

    # The observation gate of a run that ends on a tool's result, with no inference after it.
    def after_agent(self, state: _State, runtime: Runtime[Any]) -> dict[str, Any] | None:
        turn, (_, _, after) = _turn(state), _latest_step(state["messages"])
        results = [each for each in after if isinstance(each, ToolMessage)]
        if state.get("structured_response") is not None:  # judged as a reply, and only echoed here
            names = {tool_spec(tool).get("name") for tool in turn["tools"]}
            results = [each for each in results if each.name in names]
        objection = self._at_observation(turn, state["messages"]) if results else None
        if objection is None:
            return None
        withheld = {"content": objection.notice, "artifact": None}
        messages = [*(each.model_copy(update=withheld) for each in results), _last_word(objection)]
        unanswered = {"structured_response": None} if "structured_response" in state else {}
        return {"messages": messages, **unanswered}

    async def aafter_agent(self, state: _State, runtime: Runtime[Any]) -> dict[str, Any] | None:
        return await asyncio.to_thread(self.after_agent, state, runtime)

    def _before_inference(
        self, request: ModelRequest[Any]
    ) -> tuple[Command[Any], ModelResponse[Any] | None]:
        turn, messages = _turn(request.state), request.state["messages"]
        turn["system"] = [dump(request.system_message)] if request.system_message else []
        turn["tools"] = [tool_schema(tool) for tool in request.tools]
        turn["added"] = [*turn["added"], *additions(turn, messages, request.messages)]
        objection = self._at_observation(turn, messages)
        stop = ModelResponse[Any]([_last_word(objection)]) if objection else None
        return Command(update={_KEY: {**turn, "judged": [], "objection": None}}), stop

    def _at_observation(self, turn: _Turn, messages: list[AnyMessage]) -> Decision | None:
        held = {call["id"] for call in turn["judged"]} if turn["objection"] else set()
        stopped, told, others = set[str](), set[str](), set[str]()
        before, action, after = _latest_step(messages)
        while action and not after:  # a prefill, which the enforcer also looks behind
            before, action, after = _latest_step(before)
        if action and held:  # a call whose arguments did not parse, and LangChain's word on it
            stopped = {call["id"] or "" for call in action.invalid_tool_calls}
            told = set(stopped)
        for result in after:
            if isinstance(result, ToolMessage):
                id, ours = result.tool_call_id, _KEY in result.response_metadata
                unrun = ours or (id in held and RAN not in result.response_metadata)
                if unrun:
                    stopped.add(id)
                (told if ours or (unrun and result.text.startswith(_REJECTED)) else others).add(id)
        # Some providers give two calls the same id.
        return self._enforcer.at_observation(history(turn, messages), stopped, told - others)

    def _refusal(self, request: ToolCallRequest) -> ToolMessage | None:
        call, turn = request.tool_call, _turn(request.state)
        if call in turn["judged"]:
            objection = Decision(**turn["objection"]) if turn["objection"] else None
        else:  # other middleware has changed the call since, or has routed around the gate
            before, action, _ = _latest_step(request.state["messages"])
            changed = AIMessage(action.text if action else "", tool_calls=[call])
            objection = self._enforcer.at_reply(history(turn, before), parse([changed]))
        if objection is None:
            return None
        return ToolMessage(
            objection.feedback,
            tool_call_id=call["id"],
            name=call["name"],
            status="error",
            response_metadata={_KEY: objection.fields()},
        )


def _turn(state: Any) -> _Turn:
    """A copy of the latest turn. There is none if other middleware answered for the model."""
    blank = _Turn(system=[], tools=[], added=[], judged=[], objection=None)
    return cast(_Turn, {**blank, **state.get(_KEY, {})})


def _latest_step(
    messages: list[AnyMessage],
) -> tuple[list[AnyMessage], AIMessage | None, list[AnyMessage]]:
    """The messages before the agent's latest, that message, and those after it."""
    for index in reversed(range(len(messages))):
        if isinstance(action := messages[index], AIMessage):
            return messages[:index], action, messages[index + 1 :]
    return messages, None, []


def _is_about_calls(objection: Decision, run: Sequence[Message], action: AIMessage) -> bool:
    """Whether refusing the agent's calls meets the objection. A provider's tool has already run."""
    judged = run[gate_ends(run)[Gate(objection.step, objection.gate)] - 1]
    ids = {call["id"] or "" for call in action.tool_calls}
    return any((call.id or "") in ids for call in judged.tool_calls)


def _noted(result: _ToolResult, request: ToolCallRequest) -> _ToolResult:
    """Record a changed call on its result, for the gates that follow."""
    if request.tool_call not in _turn(request.state)["judged"]:
        update = result.update if isinstance(result, Command) else {"messages": [result]}
        for message in update.get("messages", ()) if isinstance(update, dict) else ():
            if isinstance(message, ToolMessage):
                message.response_metadata[RAN] = request.tool_call
    return result


def _last_word(objection: Decision, replaces: str | None = None) -> AIMessage:
    return AIMessage(objection.notice, id=replaces, response_metadata={_KEY: objection.fields()})
