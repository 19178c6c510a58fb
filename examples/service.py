"""A FastAPI service whose routes take and return the dataclasses as they are.

pip install fastapi uvicorn
uvicorn examples.service:app
"""

from typing import Any

from fastapi import FastAPI, HTTPException

import contentblocks as cb

app = FastAPI(title="Conversations")


@app.post("/mark")
def mark(conversation: cb.Conversation) -> cb.Conversation:
    """Puts a cache mark on the last message."""
    if conversation.messages:
        conversation.messages[-1] = cb.mark_message(conversation.messages[-1])
    return conversation


@app.post("/requests/{format}")
def request_body(format: str, conversation: cb.Conversation) -> dict[str, Any]:
    """The conversation as a provider's request, with the changes that this took."""
    if format not in cb.FORMATS:
        raise HTTPException(404, f"the formats are {', '.join(cb.FORMATS)}")
    try:
        body, changes = cb.write_request(conversation, format)
    except cb.LossError as error:
        raise HTTPException(409, str(error)) from None
    return {"body": body, "changes": [str(change) for change in changes]}
