"""Routes that compute: /extract, /graph and /evaluate."""

from typing import Any

from fastapi import Request, Response
from pydantic_core import from_json
from starlette.datastructures import UploadFile
from starlette.formparsers import MultiPartException, MultiPartParser
from typing_extensions import TypedDict

from app.api import examples
from app.api.bodies import limit_documents, read_fields, read_json, refuse_query, service_of
from app.api.problems import documented
from app.api.routing import new_router
from app.api.specification import CACHE_HEADER, flat_fields, json_body, request_body
from app.runtime.batches import Entry, Problem, read_entry, with_id
from topicrank.documents.formats.files import file_format
from topicrank.errors import InvalidInput, Unparsable, UnsupportedMedia, check_length
from topicrank.evaluation.requests import EvaluateParameters, EvaluateRequest, LabelledDocument
from topicrank.evaluation.results import Evaluation
from topicrank.extraction.chunks import UseCase
from topicrank.extraction.extract import extract
from topicrank.extraction.graph import export_graph
from topicrank.extraction.requests import (
    BatchRequest,
    CommonParameters,
    Document,
    ExtractParameters,
    ExtractRequest,
    GraphParameters,
    GraphRequest,
    Source,
)
from topicrank.extraction.results import Extraction, NodeLinkGraph
from topicrank.schema import Part

GRAPHML = "application/graphml+xml"

router = new_router()


class BatchExtraction(Extraction):
    id: str | int


class BatchError(TypedDict):
    id: str | int
    error: Problem


class BatchResponse(TypedDict):
    results: list[BatchExtraction | BatchError]


def _responses(model: Any, *statuses: int, **more: Any) -> dict[int | str, dict[str, Any]]:
    return {
        200: {"model": model, "headers": CACHE_HEADER, **more},
        **documented(400, 413, 429, 504, *statuses),
    }


def _answer(content: bytes, was_cached: bool, media_type: str = "application/json") -> Response:
    return Response(
        content, headers={"x-cache": "hit" if was_cached else "miss"}, media_type=media_type
    )


async def _apply_to_text(
    request: Request, use_case: UseCase, parameters: CommonParameters, text: str
) -> tuple[bytes, bool]:
    service = service_of(request)
    check_length(len(text), service.settings.max_text_chars)
    return await service.apply_to_one(
        use_case, parameters, Source(text, parameters.format, parameters.language)
    )


async def _read_batch(
    request: Request,
    body_kind: type[BatchRequest | EvaluateRequest],
    parameters_kind: type[Part],
    document_kind: type[Document],
) -> tuple[Part, list[Entry]]:
    """A request's parameters, and each of its documents or what is wrong with it."""
    settings, content = service_of(request).settings, await read_json(request)
    limit_documents(content, settings.max_documents)
    body = body_kind.model_validate(content)
    entries = [
        read_entry(document_kind, record, at, body, settings.max_text_chars)
        for at, record in enumerate(body.documents)
    ]
    return body.only(parameters_kind), entries


@router.post(
    "/extract",
    tags=["Extraction"],
    responses=_responses(Extraction),
    openapi_extra=json_body(ExtractRequest, examples.EXTRACT),
)
async def extract_text(request: Request) -> Response:
    """Extract a document's keyphrases, best first."""
    body = ExtractRequest.model_validate(await read_json(request))
    return _answer(*await _apply_to_text(request, extract, body.only(ExtractParameters), body.text))


@router.post(
    "/extract/batch",
    tags=["Extraction"],
    responses=_responses(BatchResponse),
    openapi_extra=json_body(BatchRequest, examples.BATCH),
)
async def extract_batch(request: Request) -> Response:
    """Extract from many documents. Results keep their order, and a bad document fails alone."""
    parameters, entries = await _read_batch(request, BatchRequest, ExtractParameters, Document)
    service = service_of(request)
    outcomes, was_cached = await service.apply_to_entries(extract, parameters, entries)
    results = b",".join(
        [with_id(id_, outcome) for (id_, _), outcome in zip(entries, outcomes, strict=True)]
    )
    return _answer(b'{"results":[%s]}' % results, was_cached)


_FORM = {
    "type": "object",
    "required": ["file"],
    "properties": {"file": {"type": "string", "format": "binary"}, **flat_fields()},
}


@router.post(
    "/extract/file",
    tags=["Extraction"],
    responses=_responses(Extraction, 415),
    openapi_extra=request_body({"multipart/form-data": {"schema": _FORM}}),
)
async def extract_file(request: Request) -> Response:
    """Extract from a text, HTML, Markdown, PDF or DOCX file. Offsets refer to its `text`."""
    refuse_query(request)
    service = service_of(request)
    if not request.headers.get("content-type", "").lower().startswith("multipart/form-data"):
        raise UnsupportedMedia(
            "Send the file as multipart/form-data, as `curl -F file=@paper.pdf` does."
        )
    parser = MultiPartParser(request.headers, request.stream(), max_files=1)
    parser.spool_max_size = service.settings.max_body_bytes  # Documents never touch the disk.
    try:
        form = await parser.parse()
    except (MultiPartException, ValueError, LookupError) as error:
        raise Unparsable(
            f"The form cannot be read: {getattr(error, 'message', 'it is malformed')}"
        ) from None
    if not isinstance(file := form.get("file"), UploadFile):
        raise InvalidInput(
            "file: send the document as a file in this field, as `curl -F file=@paper.pdf` does."
        )
    content = await file.read()
    await form.close()
    fields = read_fields(
        (name, value) for name, value in form.multi_items() if isinstance(value, str)
    )
    parameters = ExtractParameters.model_validate(fields)
    format = file_format(
        content,
        file.filename or "",
        file.content_type or "",
        parameters.format if "format" in fields else None,
    )
    return _answer(
        *await service.apply_to_one(
            extract, parameters, Source(content, format, parameters.language)
        )
    )


@router.post(
    "/graph",
    tags=["Extraction"],
    responses=_responses(NodeLinkGraph, content={GRAPHML: {"schema": {"type": "string"}}}),
    openapi_extra=json_body(GraphRequest, examples.GRAPH),
)
async def graph(request: Request) -> Response:
    """The best vertices of a method's graph, and their edges, as node-link JSON or GraphML."""
    body = GraphRequest.model_validate(await read_json(request))
    content, was_cached = await _apply_to_text(
        request, export_graph, body.only(GraphParameters), body.text
    )
    if body.output == "graphml":
        return _answer(from_json(content).encode(), was_cached, GRAPHML)
    return _answer(content, was_cached)


@router.post(
    "/evaluate",
    tags=["Evaluation"],
    responses=_responses(Evaluation),
    openapi_extra=json_body(EvaluateRequest, examples.EVALUATE),
)
async def evaluate(request: Request) -> Response:
    """Score methods, or your own predictions, against reference keyphrases."""
    parameters, entries = await _read_batch(
        request, EvaluateRequest, EvaluateParameters, LabelledDocument
    )
    return _answer(*await service_of(request).evaluate(parameters, entries))
