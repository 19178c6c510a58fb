"""A gateway on loopback: Anthropic, Chat and Responses clients, in front of one back end.

    pip install fastapi httpx uvicorn
    BACKEND_FORMAT=ollama BACKEND_URL=http://127.0.0.1:11434 BACKEND_MODEL=qwen3 python gateway.py

BACKEND_KEY is the back end's API key. ALLOW_LOSSES lists the codes of losses to allow, with commas.
"""

import json
import os
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from typing import Any
from urllib.parse import quote

import httpx
import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.middleware.trustedhost import TrustedHostMiddleware
from fastapi.responses import JSONResponse, StreamingResponse

import contentblocks as cb

CLIENT_PATHS = {
    "anthropic": "/v1/messages",
    "openai-chat": "/v1/chat/completions",
    "openai-responses": "/v1/responses",
}
# By format: the path for a whole reply, and that for a stream.
BACKEND_PATHS = {
    **{format: (path, path) for format, path in CLIENT_PATHS.items()},
    "gemini": ("/v1/models/{}:generateContent", "/v1/models/{}:streamGenerateContent?alt=sse"),
    "bedrock": ("/model/{}/converse", "/model/{}/converse-stream"),
    "ollama": ("/api/chat", "/api/chat"),
}
JSON = {"content-type": "application/json"}
UNREACHABLE = cb.ProviderError("the connection to the back end failed", status=502)


def headers_for(format: str, key: str) -> dict[str, str]:
    if format == "anthropic":
        return {"x-api-key": key, "anthropic-version": "2023-06-01"}
    if format == "gemini":
        return {"x-goog-api-key": key}
    return {"authorization": f"Bearer {key}"} if key else {}


def create_app(
    backend: str, url: str, model: str, key: str = "", lossy: Collection[str] = ()
) -> FastAPI:
    http = httpx.AsyncClient(base_url=url, headers=headers_for(backend, key), timeout=600)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with http:
            yield

    async def relay(answer: httpx.Response, client: str, asked: Any) -> AsyncIterator[bytes]:
        converter = cb.StreamConverter(backend, client, model=model, request=asked, lossy=lossy)

        def encoded(events: list[Any]) -> bytes:
            return b"".join(cb.encode_event(event, client) for event in events)

        try:
            async for chunk in answer.aiter_bytes():
                yield encoded(converter.feed(chunk))
            yield encoded(converter.finish())
        except httpx.HTTPError:
            yield encoded(converter.fail(UNREACHABLE))
        except (cb.FormatError, cb.LossError) as error:
            yield encoded(converter.fail(error))
        finally:
            await answer.aclose()  # Also when the client hangs up, which stops the model.

    async def forward(given: Any, client: str) -> Response:
        asked = cb.read_request({**given, "model": model}, client)
        body, _ = cb.write_request(asked, backend, model=model, lossy=lossy)
        is_streamed = given.get("stream") is True
        path = BACKEND_PATHS[backend][is_streamed].format(quote(model, safe=""))
        # In ASCII, which can spell half a character, as a client may have sent it.
        request = http.build_request("POST", path, content=json.dumps(body), headers=JSON)
        answer = await http.send(request, stream=True)
        if is_streamed and answer.is_success:
            events = relay(answer, client, asked)
            return StreamingResponse(events, media_type=cb.stream_media_type(client))
        await answer.aread()
        if not answer.is_success:
            raise cb.ProviderError(answer.text, status=answer.status_code)
        try:
            reply = cb.read_response(answer.json(), backend, model=model, request=asked)
            served, _ = cb.write_response(reply, client, model=model, request=asked, lossy=lossy)
        except ValueError as error:
            raise cb.ProviderError(f"the back end's reply: {error}", status=502) from None
        return JSONResponse(served)

    def add_route(client: str, path: str) -> None:
        @app.post(path)
        async def serve(request: Request) -> Response:
            try:
                return await forward(await json_object(request), client)
            except (cb.ProviderError, cb.ValidationError, cb.LossError) as error:
                status, body, _ = cb.write_error(error, client)
            except httpx.HTTPError:
                status, body, _ = cb.write_error(UNREACHABLE, client)
            return JSONResponse(body, status)

    app = FastAPI(lifespan=lifespan)
    # With the check of the content type, this keeps web pages from spending the key.
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"])
    for client, path in CLIENT_PATHS.items():
        add_route(client, path)
    return app


async def json_object(request: Request) -> dict[str, Any]:
    is_json = request.headers.get("content-type", "").startswith("application/json")
    try:
        body = await request.json() if is_json else None
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict):
        raise cb.FormatError("expected a JSON object, sent as application/json")
    return body


if __name__ == "__main__":
    settings = [os.environ[f"BACKEND_{name}"] for name in ("FORMAT", "URL", "MODEL")]
    losses = os.environ.get("ALLOW_LOSSES", "").split(",")
    app = create_app(*settings, key=os.environ.get("BACKEND_KEY", ""), lossy=losses)
    uvicorn.run(app, host="127.0.0.1", port=int(os.environ.get("PORT", "8080")))
