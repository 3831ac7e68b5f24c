"""The playground and Swagger UI. Their files are served from /playground/."""

from html import escape
from pathlib import Path

from fastapi import Request
from fastapi.responses import FileResponse, HTMLResponse

from ..specification import new_router

FILES = Path(__file__).parents[1] / "playground"
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
    " base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for"
    " 'script'"
)
_SWAGGER_PAGE = (FILES / "swagger" / "index.html").read_text()

router = new_router(include_in_schema=False)


@router.get("/")
async def playground() -> FileResponse:
    return FileResponse(FILES / "index.html", headers={"content-security-policy": _POLICY})


@router.get("/docs")
async def swagger_ui(request: Request) -> HTMLResponse:
    return HTMLResponse(_SWAGGER_PAGE.format(root=escape(request.scope.get("root_path", ""))))
