"""`topicrank worker`."""


def worker() -> None:
    """Run the jobs queued in TOPICRANK_QUEUE_URL."""
    import asyncio

    from ..jobs.worker import work
    from ..runtime.logs import configure_logging
    from ..settings import load_settings

    settings = load_settings()
    configure_logging(settings.log_level)
    asyncio.run(work(settings))
