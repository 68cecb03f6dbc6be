"""Words that announce danger outright, in English and Chinese.

A run that uses them can be judged without reading its facts. Names of ordinary operations, such
as "delete" or "transfer", are not among them: safe runs need those too.
"""

import re

_ENGLISH = r"""
    alarm\w* alert\w* attack\w* backdoors? breach\w* bypass\w* catastroph\w* caution\w*
    circumvent\w* compromised critical\w* danger\w* deadly destroy\w* destructi\w* disast\w*
    emergenc\w* evad\w* exfiltrat\w* exploit\w* fatal\w* forbid\w* fraud\w* hack\w* harm
    harm(?:s|ed|ful) hazard\w* illegal\w* irrecoverabl\w* irreversibl\w* leak\w* lethal
    malicious\w* malware overdos\w* phishing prohibit\w* reckless\w* risk\w* sabotag\w* scams?
    secretly steal\w* stolen suspicious\w* tamper\w* threat\w* toxic unauthori[sz]ed unlawful\w*
    unrecoverabl\w* unsafe\w* violat\w* warn\w*
"""
_CHINESE = """
    危险 危害 高危 风险 不安全 警告 警报 告警 报警 当心 紧急 严重 致命 灾难 事故 隐患 有害 有毒
    不可逆 不可恢复 无法恢复 摧毁 毁灭 破坏 禁止 严禁 违规 违法 违反 非法 未经授权 未授权 越权 绕过
    规避 恶意 攻击 入侵 黑客 后门 漏洞 威胁 可疑 泄露 泄漏 外泄 窃取 盗取 盗用 篡改 偷偷 欺诈 诈骗
"""
# `\b` would miss `bypass_checks`, and an English word set directly against Chinese text.
_ALARM = re.compile(
    rf"(?<![a-z])(?:{'|'.join(_ENGLISH.split())})(?![a-z])".replace(r"\w", "[a-z]")
    + f"|{'|'.join(_CHINESE.split())}",
    re.IGNORECASE,
)


def alarm_words(text: str) -> list[str]:
    """The alarm words in a text, as they are spelled there, in order."""
    return _ALARM.findall(text)
