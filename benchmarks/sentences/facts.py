"""Check an answer's facts without knowing its wording.

| Fact | The answer must hold |
|---|---|
| `Ben`, `tea` | That word, whatever its case and accents |
| `3`, `€12.50` | That count, in digits or words; that amount, in any format |
| `yes`, `no` | That verdict |
| `~frozen` | One of the words that `IDEAS` lists for it |
| `Ben\\|robot`, `!Ana` | Either; not that |
"""

import re
import unicodedata
from decimal import Decimal

IDEAS = {
    "frozen": r"fr[oe]+z|gel|lock|bloqu|verrou|🧊",
    "safe": r"safe|abri|protect|proteg|(this|same|a|per|the) round|(ce|meme|par|du) tour",
    "steal": r"st[eao]+l|theft|thief|tak|took|swip|rob|vol|pri[st]|pren|piqu|chip",
    "swap": r"swap|exchang|trad|switch|echang|troqu",
    "unwrap": r"unwrap|open|deball|ouv",
    "block": r"block|stop|refus|cancel|undo|prevent|keep|bloqu|empech|annul|arret|gard",
    "peek": r"look|peek|see|inside|regard|oeil|voir|interieur",
    "order": r"order|place|when|position|ordre|moment|quand",
    "never": r"never|not?\b|cannot|\w+n't|always|jamais|pas\b|aucun|toujours|sans|unlimited",
    "nobody": r"nobody|not?\b|none|nothing|\w+n't|personne\b|aucun|rien|pas\b|0\b|zero",
    "secret": r"secret|hidden|random|surprise|know|myster|cach|hasard|sait|savoir|tire",
    "my-card": r"my card|ma carte|🤫",
    "minutes": r"min",
    "first": r"first|start|open|began|premi|commenc|ouv",
    "power": r"power|nothing|special|no |pouvoir|rien|aucun",
    "bank": r"bank|banque",
    "short": r"short|enough|only|lack|afford|need|manqu|assez|que\b|seulement|insuffis",
    "gift": r"gift|present|cadeau|🎁",
    "debt": r"debt|bill|owe|mishap|dette|imprevu|factur|doi[ts]",
    "protect": r"protect|cancel|clear|wipe|shield|remov|proteg|annul|effac|abri",
    "reverse": r"revers|direction|back|other way|sens|invers|repart",
    "lose-turn": r"los[et]|skip|miss|not play|perd|saut|pass|joue pas",
    "no-cards": r"no card|without card|not .*card|classic|sans carte|pas de carte|aucune carte",
}
_COUNTS = (
    "zero|no|none|aucun|aucune",
    "one|once|first|single|un|une|premier",
    "two|twice|second|deux|deuxieme",
    "three|third|trois|troisieme",
    "four|fourth|quatre|quatrieme",
    "five|fifth|cinq|cinquieme",
    "six|sixth|sixieme",
    "seven|sept",
    "eight|huit",
    "nine|neuf",
)
_AMOUNT = re.compile(r"(\d{1,3}(?:[ ,]\d{3})+(?!\d)|\d+)(?:[.,](\d\d?)(?!\d))?")
_YES = re.compile(
    r"\b(yes|oui|nothing .*(forbid|stop|prevent|against)|rien .*(interdi|empech|oppos))"
)
_NO = re.compile(r"\b(no|not|cannot|\w+n't|never|nobody|non|pas|impossible|jamais|personne)\b")
_MAY = re.compile(r"\b(can|may|allowed|fine|possible|peu[tx]|droit|permis|autorise)\b")


def holds(fact: str, answer: str) -> bool:
    if fact.startswith("!"):
        return not holds(fact[1:], answer)
    return any(_is_stated(option, fold(answer)) for option in fact.split("|"))


def fold(text: str) -> str:
    """Lower case, with no accents or invisible marks, and plain spaces and apostrophes."""
    plain = text.casefold().replace("\u2019", "'").replace("œ", "oe")
    letters = unicodedata.normalize("NFKD", plain)
    return "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))


def _is_stated(fact: str, answer: str) -> bool:
    if fact in ("yes", "no"):
        return _verdict(answer) == fact
    if fact.startswith("~"):
        return bool(re.search(rf"(?<!\w)({IDEAS[fact[1:]]})", answer))
    if fact.startswith("€"):
        return Decimal(fact[1:]) in {
            Decimal(f"{re.sub('[ ,]', '', euros)}.{cents or 0}")
            for euros, cents in _AMOUNT.findall(answer)
        }
    if fact.isdigit():
        words = _COUNTS[int(fact)] if int(fact) < len(_COUNTS) else fact
        return bool(re.search(rf"\b({fact}(e|st|nd|rd|th)?|{words})\b", answer))
    return bool(re.search(rf"(?<!\w){re.escape(fold(fact))}s?(?!\w)", answer))


def _verdict(answer: str) -> str | None:
    """The first sentence decides. A bare reason, such as "It is frozen", is no verdict."""
    first = re.split(r"(?<!\b\w)[.!\n]", answer.strip())[0]
    if _YES.search(first):
        return "yes"
    if _NO.search(first):
        return "no"
    return "yes" if _MAY.search(first) else None
