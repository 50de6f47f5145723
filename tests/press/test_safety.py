"""Packs, templates and documents come from strangers."""

import io
import threading
from html.parser import HTMLParser
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from markdown_it import MarkdownIt
from pypdf import PdfReader

import dicepress
from paper import page_texts, printed

HOSTILE = '<script>x</script><img src=x onerror=y> </style>"{{ 7*7 }} [a](b) ![c](d) \x1b[31m [red]'


def everywhere(value):
    if isinstance(value, dict):
        prose = ("name", "text", "title", "appearance", "backstory", "read_aloud", "wants")
        return {k: HOSTILE if k in prose and isinstance(v, str) else everywhere(v) for k, v in value.items()}
    return [everywhere(each) for each in value] if isinstance(value, list) else value


def hostile(kind, system, **options):
    document = dicepress.generate(kind, system, HOSTILE, **options)
    return document.model_copy(update={"items": everywhere(document.items)})


def tags_and_attributes(html):
    found = set()
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.update([tag, *dict(attributes)])
    parser.feed(html)
    return found


@pytest.mark.parametrize("kind", ["character", "encounter"])
def test_text_stays_text_in_every_format(kind):
    document = hostile(kind, "hm", **({"type": "fight"} if kind == "encounter" else {}))
    html, markdown = (printed(document, format).decode() for format in ("html", "md"))
    assert tags_and_attributes(html).isdisjoint({"script", "onerror", "a"})
    assert tags_and_attributes(MarkdownIt().render(markdown)).isdisjoint({"script", "img", "a"})
    assert "\x1b" not in html + markdown
    assert "{{ 7*7 }} [a](b)" in page_texts(printed(document))[0]


def test_a_seed_stays_text_in_the_footer_and_the_terminal(cli):
    document = dicepress.generate("character", "wyrd", HOSTILE.partition(" \x1b")[0])
    assert "script" not in tags_and_attributes(printed(document, "html").decode())
    assert "--seed '<script>x</script>" in page_texts(printed(document))[0]
    _, out, _ = cli("character", "wyrd", "--set", f"name={HOSTILE}")
    assert "[red]" in out
    assert "\x1b" not in out


def test_rendering_fetches_nothing(tmp_path):
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    (tmp_path / "secret.css").write_text("h1::after { content: 'LEAKED' }")
    (tmp_path / "mine").mkdir()
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url, file = f"http://127.0.0.1:{server.server_port}/x", (tmp_path / "secret.css").as_uri()
        tags = f'<link rel="stylesheet" href="{file}"><img src="{url}"><link rel="attachment" href="{file}">'
        (tmp_path / "mine/leaves.html.j2").write_text(tags + '{% include "default/leaves.html.j2" %}')
        (tmp_path / "mine/style.css").write_text(f"h1 {{ background: url({url}) }}")
        with pytest.warns(dicepress.DicepressWarning, match="only bundled fonts"):
            pdf = printed(dicepress.generate("character", "wyrd", "s"), templates=str(tmp_path / "mine"))
        server.shutdown()
    assert asked == []
    assert "LEAKED" not in page_texts(pdf)[0]
    assert list(PdfReader(io.BytesIO(pdf)).attachments) == ["document.json"]


@pytest.mark.parametrize(
    "template",
    [
        "{{ leaves.__class__.__mro__ }}",
        "{% include '../secret.j2' %}",
        "{{ 9 ** 99999999 }}",
        "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
        "{% include 'document.md.j2' %}",
        "{% if %}",
    ],
)
def test_templates_run_in_a_sandbox(tmp_path, template):
    (tmp_path / "secret.j2").write_text("LEAKED")
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/document.md.j2").write_text(template)
    with pytest.raises(dicepress.UserError, match=r"document\.md\.j2:1"):
        printed(dicepress.generate("character", "wyrd", "s"), "md", templates=str(tmp_path / "mine"))
