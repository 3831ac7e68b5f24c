"""`topicrank serve`."""

from typing import Annotated

from typer import Option


def serve(
    host: Annotated[str, Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535)] = 8000,
) -> None:
    """Run the HTTP service."""
    from ..runtime.forkserver import require_fork, start_loading

    require_fork("serve")
    start_loading()  # The pipelines load while this process imports the web framework.

    import uvicorn

    from ..main import app, settings

    uvicorn.run(
        app,
        host=host,
        port=port,
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=False,  # The application trusts only TOPICRANK_TRUSTED_PROXIES.
        timeout_keep_alive=75,  # Longer than a gateway's minute, so that the gateway closes first.
        timeout_graceful_shutdown=int(settings.deadline) + 2,
    )
