"""What we are compared with over HTTP: plain FastAPI, with pytextrank and with nothing."""

from functools import cache

from fastapi import FastAPI
from pydantic import BaseModel

from benchmarks.systems import load_system

app = FastAPI()
system = cache(load_system)


class Body(BaseModel):
    text: str


@app.post("/extract")
async def extract(body: Body) -> list[str]:
    return system("pytextrank", "en")(body.text)


@app.post("/empty")
async def empty() -> None:
    return None
