"""The files under deploy/ agree with the service."""

import json
import re

import yaml

from app.settings import Settings
from benchmarks.processes import ROOT


def manifests(name):
    return list(yaml.safe_load_all((ROOT / "deploy" / name).read_text()))


def test_the_ingress_leads_to_every_route_but_the_metrics():
    (ingress,) = manifests("kubernetes/ingress.yaml")
    rules = ingress["spec"]["rules"][0]["http"]["paths"]

    def is_exposed(path):
        return any(
            path == rule["path"]
            or (rule["pathType"] == "Prefix" and path.startswith(rule["path"].rstrip("/") + "/"))
            for rule in rules
        )

    routes = json.loads((ROOT / "openapi" / "openapi.json").read_text())["paths"]
    pages = ["/", "/docs", "/openapi.json", "/playground/main.js", "/static-offline-docs/a.js"]
    assert [path for path in [*routes, *pages] if not is_exposed(path)] == ["/metrics"]


def test_containers_have_room_for_all_that_their_workers_may_use():
    (kustomization,) = manifests("kubernetes/kustomization.yaml")
    literals = (each.split("=", 1) for each in kustomization["configMapGenerator"][0]["literals"])
    settings = Settings(**{name[len("TOPICRANK_") :].lower(): value for name, value in literals})
    needed = settings.workers * settings.worker_memory_mb + settings.max_queue_bytes / 2**20 + 512
    for name in ("api", "workers"):
        (container,) = manifests(f"kubernetes/{name}.yaml")[0]["spec"]["template"]["spec"][
            "containers"
        ]
        assert 1024 * int(container["resources"]["limits"]["memory"].removesuffix("Gi")) >= needed


def test_alerts_need_only_our_own_series_and_labels(http):
    http.post("/extract", json={"text": "Solar panels"})
    metrics = http.get("/metrics").text
    for rule in manifests("alerts.yml")[0]["groups"][0]["rules"]:
        names = re.findall(r"topicrank_\w+", rule["expr"])
        labels = re.findall(r"(\w+)=~?\"", rule["expr"])
        assert names
        assert all(f"\n{name}" in metrics for name in names)
        assert all(f'{label}="' in metrics for label in labels)


def test_the_temporary_folder_is_on_a_disk_wherever_the_image_runs():
    image = (ROOT / "Dockerfile").read_text()
    folder = re.search(r"TMPDIR=(\S+)", image)[1]
    assert f"\nVOLUME {folder}\n" in image
    services = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
    assert all(folder in services[name]["volumes"] for name in ("service", "worker"))
    for name in ("api", "workers"):
        pod = manifests(f"kubernetes/{name}.yaml")[0]["spec"]["template"]["spec"]
        mounts = {each["mountPath"]: each["name"] for each in pod["containers"][0]["volumeMounts"]}
        assert {"name": mounts[folder], "emptyDir": {}} in pod["volumes"]
