"""Redirecting a link to which a chat app has joined the punctuation or words that followed it."""

import re

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import is_valid_path
from django.utils.deprecation import MiddlewareMixin

_PATH_PREFIX = re.compile(r"(?:/[\w-]+)*(?:\.json|\.txt)?", re.ASCII)


class TrimLinkMiddleware(MiddlewareMixin):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if response.status_code != 404 or request.resolver_match or request.method != "GET":
            return response
        prefix = _PATH_PREFIX.match(request.path_info)
        assert prefix
        for path in (prefix[0], f"{prefix[0]}/"):
            if is_valid_path(path):
                return HttpResponseRedirect(path)
        return response
