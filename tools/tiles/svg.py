"""Compact SVG markup, drawn with presentation attributes so that a strict CSP can serve it."""


def number(value: float) -> str:
    """Format to two decimals at most, without needless zeros."""
    text = f"{value:.2f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def element(tag: str, content: str = "", **attributes: str | float) -> str:
    """Write one element; an underscore in an attribute's name stands for a hyphen."""
    written = "".join(
        f' {name.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for name, value in attributes.items()
    )
    return f"<{tag}{written}>{content}</{tag}>" if content else f"<{tag}{written}/>"


def rect(x: float, y: float, width: float, height: float, rx: float, **paint: str | float) -> str:
    return element("rect", "", x=x, y=y, width=width, height=height, rx=rx, **paint)


def path(template: str, *values: float, **paint: str | float) -> str:
    """Write a path whose data is `template` with each `{}` replaced by the next value."""
    return element("path", "", d=template.format(*map(number, values)), **paint)


def document(content: str, width: int, height: int, **attributes: str) -> str:
    namespace = "http://www.w3.org/2000/svg"
    box = f"0 0 {width} {height}"
    return element("svg", content, xmlns=namespace, viewBox=box, **attributes) + "\n"
