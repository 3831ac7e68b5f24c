"""`topicrank worker`."""


def worker() -> None:
    """Run the jobs queued in TOPICRANK_QUEUE_URL."""
    from ..runtime.forkserver import require_fork

    require_fork("worker")

    import asyncio

    from ..jobs.worker import run_jobs
    from ..runtime.logs import configure_logging
    from ..settings import load_settings

    settings = load_settings()
    configure_logging(settings.log_level)
    asyncio.run(run_jobs(settings))
