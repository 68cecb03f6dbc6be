"""A monitor in front of an agent of the OpenAI Agents SDK, and of those that it hands work to."""

import copy
from collections.abc import Iterator
from typing import Any, TypeVar

from agents import (
    Agent,
    FunctionTool,
)

from forestall.core.errors import InputError
from forestall.guard.guard import Guard, LiveDetector
from forestall.serve.enforce import Enforcer, Review
from forestall.serve.openai_agents_hooks import MonitorHooks, RunStopped, function_tools

__all__ = ["RunStopped", "protect"]

AnyAgent = TypeVar("AnyAgent", bound=Agent[Any])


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
    hooks = agent.hooks = MonitorHooks(enforcer, theirs, given, lambda to: _inherit(to, enforcer))
    agent.tools = [copy.copy(t) if isinstance(t, FunctionTool) else t for t in agent.tools]
    for tool in function_tools(agent):
        others = [each for each in tool.tool_input_guardrails or () if each is not inherited]
        tool.tool_input_guardrails = [hooks.guardrail, *others]
