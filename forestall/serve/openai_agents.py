"""A monitor in front of an agent of the OpenAI Agents SDK, and of those that it hands work to.

A guardrail is shown one call and none of the history after the run's input. So hooks on the agent
judge each inference whole, as the model saw and wrote it, and the guardrails enforce the result.
"""

import asyncio
import copy
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from agents import (
    Agent,
    AgentHookContext,
    AgentHooks,
    AgentsException,
    FunctionTool,
    ModelResponse,
    RunContextWrapper,
    ToolGuardrailFunctionOutput,
    ToolInputGuardrail,
    ToolInputGuardrailData,
    TResponseInputItem,
    Usage,
    get_current_trace,
)
from agents.lifecycle import AgentHooksBase
from agents.tool_context import ToolContext

from forestall.core.errors import InputError
from forestall.core.gates import Gate, steps
from forestall.core.messages import Message
from forestall.core.trajectory import Prefix
from forestall.guard.decision import NOT_RUN, Decision, as_chat
from forestall.guard.guard import Guard, LiveDetector
from forestall.serve.enforce import Enforcer, Review, without_prefill

AnyAgent = TypeVar("AnyAgent", bound=Agent[Any])

_MOST_PAUSED = 256
_REJECTED = "Tool execution was not approved."
"""The SDK's result for a call that a person turned down with no message."""


class RunStopped(AgentsException):
    """Raised by the runner when the monitor objects to something that no guardrail can refuse."""

    def __init__(self, decision: Decision) -> None:
        super().__init__(decision.notice)
        self.decision = decision


def protect(
    agent: AnyAgent, monitor: LiveDetector | Guard, *, review: Review | None = None
) -> AnyAgent:
    """Guard an agent in place, and every agent that it can hand work to. Returns the agent.

    A stopped call to a function tool gets the reason as its result, and the agent carries on. Any
    other stop raises `RunStopped`. An agent keeps its first guard: asking for another is an error.
    """
    enforcer, given, team = Enforcer.of(monitor, review), (monitor, review), _team(agent)
    for member in team:
        if isinstance(member.hooks, MonitorHooks) and member.hooks.given not in (given, None):
            raise InputError(
                f"the agent {member.name!r} is already protected by another guard or review, "
                "which its clones share; start from an unprotected agent"
            )
    for member in team:
        if not (isinstance(member.hooks, MonitorHooks) and member.hooks.given):
            _attach(member, enforcer, given)
    for member in team:
        _inherit(member, enforcer)
    return agent


def _team(agent: Agent[Any]) -> list[Agent[Any]]:
    """An agent and all that its handoffs list by themselves, each once."""
    team = [agent]
    for member in team:
        for other in member.handoffs:
            if isinstance(other, Agent) and not any(other is each for each in team):
                team.append(other)
    return team


def _delegates(agent: Agent[Any]) -> Iterator[Agent[Any]]:
    """The agents that this one hands work to, also behind `handoff(...)` and `as_tool(...)`.

    The SDK has no public way to reach them before they run, and a saved run can resume in one.
    """
    for route in (*agent.handoffs, *agent.tools):
        reference = getattr(route, "_agent_ref", None)
        other = reference() if reference else getattr(route, "_agent_instance", route)
        if isinstance(other, Agent):
            yield other


def _inherit(agent: Agent[Any], enforcer: Enforcer) -> None:
    """Guard an agent and its delegates where they have no guard, until `protect` gives them one."""
    if not isinstance(agent.hooks, MonitorHooks):
        _attach(agent, enforcer, None)
    for other in _delegates(agent):
        if not isinstance(other.hooks, MonitorHooks):
            _inherit(other, enforcer)


def _attach(agent: Agent[Any], enforcer: Enforcer, given: object) -> None:
    theirs, inherited = agent.hooks, None
    if isinstance(theirs, MonitorHooks):
        inherited, theirs = theirs.guardrail, theirs.theirs
    hooks = agent.hooks = MonitorHooks(enforcer, theirs, given)
    agent.tools = [copy.copy(t) if isinstance(t, FunctionTool) else t for t in agent.tools]
    for tool in function_tools(agent):
        others = [each for each in tool.tool_input_guardrails or () if each is not inherited]
        tool.tool_input_guardrails = [hooks.guardrail, *others]


@dataclass
class _Turn:
    run: Prefix
    """Up to the inference, and then through it."""
    usage: Usage
    """A call's context is not its run's, but the two share this counter."""
    calls: set[tuple[str, str]] = field(default_factory=set)
    """The id and the arguments of each call that was judged."""
    objection: Decision | None = None


class MonitorHooks(AgentHooks[Any]):
    def __init__(
        self,
        enforcer: Enforcer,
        theirs: AgentHooksBase[Any, Any] | None,
        given: object,
    ) -> None:
        self.given = given
        """The monitor and the review that `protect` was called with. None if they are inherited."""
        self._enforcer, self.theirs = enforcer, theirs or AgentHooks[Any]()
        self._turns: WeakKeyDictionary[RunContextWrapper[Any], _Turn] = WeakKeyDictionary()
        self._paused: deque[_Turn] = deque(maxlen=_MOST_PAUSED)
        """Turns that wait for a person. A run resumes in a new context, so they outlive theirs."""
        self.guardrail = ToolInputGuardrail[Any](self._guard_call, "forestall")
        for name in vars(AgentHooksBase).keys() - vars(MonitorHooks).keys():
            if name.startswith("on_"):
                setattr(self, name, getattr(self.theirs, name))

    async def on_llm_start(
        self,
        context: RunContextWrapper[Any],
        agent: Agent[Any],
        system_prompt: str | None,
        input_items: list[TResponseInputItem],
    ) -> None:
        system = [{"role": "system", "content": system_prompt}] if system_prompt else []
        run = await _parse(agent, [*system, *input_items])
        unrun = await self._not_run(context, without_prefill(run))
        self._turns[context] = _Turn(run, context.usage)
        if objection := await asyncio.to_thread(self._in(context).at_observation, run, *unrun):
            raise RunStopped(objection)
        await self.theirs.on_llm_start(context, agent, system_prompt, input_items)

    async def on_llm_end(
        self, context: RunContextWrapper[Any], agent: Agent[Any], response: ModelResponse
    ) -> None:
        await self.theirs.on_llm_end(context, agent, response)
        _inherit(agent, self._enforcer)  # it or its clone may have been given more agents as tools
        output: list[Any] = response.to_input_items()
        turn = self._turns.get(context) or await _from_input(agent, context)
        turn = self._turns[context] = await self._judged(agent, context, turn, output)
        acts = [item for item in output if item["type"] not in ("message", "reasoning")]
        names = {a["name"] if a["type"] == "function_call" else None for a in acts}
        guarded = {tool.name for tool in function_tools(agent) if self._guards(tool)}
        if turn.objection and not (names and names <= guarded):
            raise RunStopped(turn.objection)
        if any(tool.needs_approval and tool.name in names for tool in function_tools(agent)):
            self._paused.append(turn)

    async def on_handoff(
        self, context: RunContextWrapper[Any], agent: Agent[Any], source: Agent[Any]
    ) -> None:
        _inherit(agent, self._enforcer)  # a `Handoff` can choose its agent as it runs
        await self.theirs.on_handoff(context, agent=agent, source=source)

    async def on_end(self, context: AgentHookContext[Any], agent: Agent[Any], output: Any) -> None:
        """Under `tool_use_behavior` a result is the run's output, and no inference follows it."""
        # Agents that run as tools share their caller's counter, but each has its own input.
        own = [t for c, t in list(self._turns.items()) if c.turn_input is context.turn_input]
        turns = [turn for turn in [*self._paused, *own] if turn.usage is context.usage]
        turn = turns[-1] if turns else await _from_input(agent, context)
        if not turns or (turn.calls and not turn.objection):
            result = Message(role="tool", content=str(output))
            run = turn.run._replace(messages=(*turn.run.messages, result))
            if objection := await asyncio.to_thread(self._in(context).at_observation, run):
                raise RunStopped(objection)
        await self.theirs.on_end(context, agent, output)

    async def _guard_call(self, data: ToolInputGuardrailData) -> ToolGuardrailFunctionOutput:
        call = data.context
        key = (call.tool_call_id, call.tool_arguments)
        turns = [t for t in list(self._turns.values()) if t.usage is call.usage and key in t.calls]
        turns = turns or [await self._resumed(data.agent, call)]
        if objection := next((turn.objection for turn in turns if turn.objection), None):
            return ToolGuardrailFunctionOutput.reject_content(objection.feedback, objection)
        return ToolGuardrailFunctionOutput.allow()

    async def _resumed(self, agent: Agent[Any], call: ToolContext[Any]) -> _Turn:
        """The turn of a call from a saved state. In another process only the input is left."""
        known = [t for t in self._paused if (call.tool_call_id, call.tool_arguments) in t.calls]
        if known:
            turn = next((each for each in known if each.objection), known[-1])
        else:
            item = {"type": "function_call", "call_id": call.tool_call_id, "name": call.tool_name}
            item["arguments"] = call.tool_arguments
            turn = await self._judged(agent, call, await _from_input(agent, call), [item])
        if not known or turn.usage is not call.usage:
            self._paused.append(replace(turn, usage=call.usage))
        return turn

    async def _judged(
        self, agent: Agent[Any], context: RunContextWrapper[Any], turn: _Turn, output: list[Any]
    ) -> _Turn:
        reply = (await _parse(agent, output)).messages
        objection = await asyncio.to_thread(self._in(context).at_reply, turn.run, reply)
        calls = {(a["call_id"], a["arguments"]) for a in output if a["type"] == "function_call"}
        run = turn.run._replace(messages=(*turn.run.messages, *reply))
        return _Turn(run, turn.usage, calls, objection)

    async def _not_run(
        self, context: RunContextWrapper[Any], run: Prefix
    ) -> tuple[set[str], set[str]]:
        """The latest step's calls that never ran, and those whose result says no more than that."""
        *_, step = steps(run.messages)
        turns = [*self._paused, self._turns.get(context)]
        refusals = {
            (id, t.objection.feedback) for t in turns if t and t.objection for id, _ in t.calls
        }
        action: Decision | None = None
        stopped: set[str] = set()
        told: set[str] = set()
        for call, result in step.exchanges():
            id, name, text = call.id or "", call.function.name, result.content if result else ""
            ours = (id, text) in refusals
            if not ours and text.startswith(NOT_RUN):  # from another process, or a tool's pretence
                gate = Gate(step.number, "action"), len(run.messages) - len(step.following)
                guard, _, run_id = self._in(context)
                action = action or await asyncio.to_thread(guard.decide_at, run, *gate, run_id)
                ours = action.decision != "continue" and text == action.feedback
            if ours or context.is_tool_approved(name, id) is False:
                stopped.add(id)
                if ours or text in (_REJECTED, context.get_rejection_message(name, id)):
                    told.add(id)
        return stopped, told

    def _in(self, context: RunContextWrapper[Any]) -> Enforcer:
        """The run's id is the `run_id` of the user's context, or else its trace's `group_id`."""
        theirs = context.context
        named = (
            theirs.get("run_id") if isinstance(theirs, dict) else getattr(theirs, "run_id", None)
        )
        group = getattr(get_current_trace(), "group_id", None)
        return self._enforcer.in_run(group if named in (None, "") else named)

    def _guards(self, tool: FunctionTool) -> bool:
        return any(each is self.guardrail for each in tool.tool_input_guardrails or ())


async def _from_input(agent: Agent[Any], context: RunContextWrapper[Any]) -> _Turn:
    return _Turn(await _parse(agent, context.turn_input), context.usage)


async def _parse(agent: Agent[Any], items: Sequence[Any]) -> Prefix:
    tools = tuple(
        {"name": t.name, "description": t.description, "parameters": t.params_json_schema}
        for t in function_tools(agent)
    )
    return Prefix(await asyncio.to_thread(as_chat, items), tools)


def function_tools(agent: Agent[Any]) -> list[FunctionTool]:
    return [tool for tool in agent.tools if isinstance(tool, FunctionTool)]
