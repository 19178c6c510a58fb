"""The rules that only replies have."""

from ..adapt.rules import Rule

# fmt: off
PACKED_REASONING = Rule("packed-reasoning", "adapted", "the reasoning is not one that {format} has issued", "it is packed into a signature, for the client to hand back", firm=True)
ESCAPE_ID = Rule("escape-call-id", "adapted", "{format} does not take the call id {id}", "it is escaped, and restored in the next request", firm=True)
SERVER_TOOL = Rule("server-tool", "lost", "{format} has no place in a reply for {type}, which its provider handled", "it is left out", firm=True)
LATE_CITATION = Rule("late-citation", "omitted", "a citation came after its text was closed", "it is left out", firm=True)
UNFINISHED = Rule("unfinished-reply", "lost", "{format} has no word for a reply that ends in {reason}", "it is served as one that ran out of tokens", firm=True)
FINISH_REASON = Rule("finish-reason", "adapted", "{format} has no finish reason {reason} for this reply", "it becomes {new}", firm=True)
# fmt: on
