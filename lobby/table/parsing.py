"""Reading what people type at a table."""

import re
import unicodedata

from django.core.exceptions import ValidationError
from django.core.validators import URLValidator

from accounts.names import cannot_fit, has_controls, is_invisible
from games.core.text import Refused, Text
from lobby.models import CALL_LINK_LENGTH, LINE_LENGTH
from lobby.refusals import Why


def number(text: str, label: str, span: range) -> int:
    digits = "".join(text.split()).replace("−", "-")
    if not re.fullmatch("[+-]?[0-9]+", digits):
        raise Refused(Why.NOT_A_NUMBER, name=Text(label))
    if int(digits) not in span:
        raise Refused(Why.OUT_OF_RANGE, name=Text(label), least=span[0], most=span[-1])
    return int(digits)


def chat_line(text: str) -> str:
    """Return a line of chat, which is trimmed and composed before it is measured."""
    if cannot_fit(text := text.strip(), LINE_LENGTH):
        raise Refused(Why.LONG_LINE, most=LINE_LENGTH, count=len(text))
    text = unicodedata.normalize("NFC", text)
    if has_controls(text):
        raise Refused(Why.CONTROLS)
    if is_invisible(text):
        raise Refused(Why.NOTHING_SAID)
    if len(text) > LINE_LENGTH:
        raise Refused(Why.LONG_LINE, most=LINE_LENGTH, count=len(text))
    return text


def call_link(text: str) -> str:
    """Return a checked link to a call, or "" for none."""
    if len(link := text.strip()) > CALL_LINK_LENGTH:
        raise Refused(Why.TOO_LONG)
    try:
        if link:
            URLValidator(schemes=["https"])(link)
    except ValidationError as error:
        raise Refused(Why.NOT_A_CALL_LINK) from error
    return link
