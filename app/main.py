"""The ASGI application, configured from the environment: `uvicorn app.main:app`."""

from topicrank.errors import BadSetting

from .api.application import create_app
from .runtime.logs import configure_logging
from .settings import load_settings

try:
    settings = load_settings()
except BadSetting as error:
    raise SystemExit(str(error)) from None

configure_logging(settings.log_level)
app = create_app(settings)
