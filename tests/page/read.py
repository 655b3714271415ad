"""Prints the text of an HTML report, with «» around what is marked. Fails if the page is not sound."""

import sys
from html.parser import HTMLParser
from pathlib import Path

VOID = {"meta", "input"}
BLOCKS = {"h1", "h2", "tr", "p", "summary", "pre", "li", "figcaption", "div"}
UNSHOWN = {"title", "style", "script"}


class Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open_tags: list[str] = []
        self.ids: list[str] = []
        self.links: set[str] = set()
        self.text = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name: value or "" for name, value in attrs}
        assert "src" not in values, "the page loads something"
        self.open_tags += [] if tag in VOID else [tag]
        self.ids += ["#" + values["id"]] if "id" in values else []
        self.links |= {values["href"]} if "href" in values else set()
        self.text += values["data-line"] + ": " if "data-line" in values else ""
        self.text += "«" if tag == "mark" else " " if values.get("rel") and self.text[-1] != "←" else ""

    def handle_endtag(self, tag: str) -> None:
        assert self.open_tags.pop() == tag, f"</{tag}> closes something else"
        self.text += "»" if tag == "mark" else "\n" if tag in BLOCKS else ""

    def handle_data(self, data: str) -> None:
        if data != "\n" and not UNSHOWN.intersection(self.open_tags):
            self.text += data


def main() -> None:
    page = Page()
    page.feed(Path(sys.argv[1]).read_bytes().decode("utf-8"))
    page.close()
    assert not page.open_tags, f"left open: {page.open_tags}"
    assert len(page.ids) == len(set(page.ids)), "two elements have one id"
    assert page.links <= set(page.ids), f"links that lead nowhere: {page.links - set(page.ids)}"
    sys.stdout.buffer.write(page.text.encode("utf-8"))


if __name__ == "__main__":
    main()
