"""What search engines are told: robots.txt, and a sitemap of the pages that should be found."""

from html import escape

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from crazy_eights.web.requests import config_of, public_url

_FOUND = ("", "daily", "how-to-play", "guide", "privacy")
# Tables are not among these: a crawler must fetch one to see its noindex, and so must a preview.
_KEPT_OUT = ("admin", "api/", "ws/", "metrics")


async def robots(request: Request) -> Response:
    root = config_of(request).root_path
    rules = [f"Disallow: {root}/{path}" for path in _KEPT_OUT]
    lines = ["User-agent: *", *rules, f"Sitemap: {public_url(request)}sitemap.xml"]
    return PlainTextResponse("\n".join(lines) + "\n")


async def sitemap(request: Request) -> Response:
    urls = "".join(f"<url><loc>{escape(public_url(request) + page)}</loc></url>" for page in _FOUND)
    xml = f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{urls}</urlset>'
    return Response(f'<?xml version="1.0" encoding="UTF-8"?>\n{xml}', media_type="application/xml")


routes = [Route("/robots.txt", robots), Route("/sitemap.xml", sitemap)]
