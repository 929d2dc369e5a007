"""Prints the API's shapes as one JSON Schema, from which `npm run types` makes the scripts' types."""

import json
from typing import Any

from wahoo.web.server.app import api_description


def simplified(schema: dict[str, Any]) -> dict[str, Any]:
    """Each title would become a type of its own, and the tool knows tuples by their older keyword."""
    if isinstance(schema.get("title"), str):
        del schema["title"]
    if "prefixItems" in schema:
        schema["items"] = schema.pop("prefixItems")
    return schema


text = json.dumps({"type": "object", "definitions": api_description()["components"]["schemas"]})
print(json.dumps(json.loads(text.replace("#/components/schemas/", "#/definitions/"), object_hook=simplified)))
