"""The playground's page. It reaches its files and the API by relative addresses."""

from pathlib import Path

from fastapi.responses import FileResponse

from app.api.routing import new_router

FILES = Path(__file__).parents[1] / "playground"
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
    " base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for"
    " 'script'"
)

router = new_router(include_in_schema=False)


@router.get("/")
async def playground() -> FileResponse:
    return FileResponse(FILES / "index.html", headers={"content-security-policy": _POLICY})
