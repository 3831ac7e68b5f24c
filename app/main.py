"""The ASGI application, configured from the environment: `uvicorn app.main:app`."""

from app.api.application import create_app
from app.runtime.logs import configure_logging
from app.settings import load_settings
from topicrank.errors import BadSetting

try:
    settings = load_settings()
except BadSetting as error:
    raise SystemExit(str(error)) from None

configure_logging(settings.log_level)
app = create_app(settings)
