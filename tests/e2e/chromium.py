"""Drives headless Chromium through its debugging pipe, so that it needs no driver and no port."""

import base64
import json
import os
import select
import socket
import subprocess
import tempfile

from harness import SCRATCH, environment
from xvfb import wait_for

QUIET = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update", "--mute-audio"]
PATIENCE_SECONDS = 300


class Chromium:
    """A browser with a profile of its own."""

    def __init__(self):
        self.link, theirs = socket.socketpair()
        # It reads descriptor 3 and writes 4. It will not start as root with its sandbox.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&0', "sh", "chromium", *QUIET,
             "--remote-debugging-pipe", f"--user-data-dir={tempfile.mkdtemp(dir=SCRATCH)}",
             *["--no-sandbox"] * (os.geteuid() == 0), "about:blank"],
            stdin=theirs, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=environment())
        theirs.close()
        self.unread, self.last_id, self.events = b"", 0, []

    def close(self):
        self.link.sendall(b'{"id": 0, "method": "Browser.close"}\0')
        self.process.wait(PATIENCE_SECONDS)
        self.link.close()

    def receive(self):
        while b"\0" not in self.unread:
            assert select.select([self.link], [], [], PATIENCE_SECONDS)[0], "Chromium is silent"
            more = self.link.recv(1 << 20)
            assert more, "Chromium has gone"
            self.unread += more
        message, _, self.unread = self.unread.partition(b"\0")
        return json.loads(message)

    def ask(self, method, session=None, **parameters):
        self.last_id += 1
        message = {"id": self.last_id, "method": method, "params": parameters}
        message |= {"sessionId": session} if session else {}
        self.link.sendall(json.dumps(message).encode() + b"\0")
        while (answer := self.receive()).get("id") != self.last_id:
            self.events.append(answer)
        assert "error" not in answer, answer
        return answer["result"]


class Tab:
    """One page. A phone's has touch, and three pixels to a point."""

    def __init__(self, browser, path, size=(1280, 720), is_phone=False, prelude=""):
        self.browser = browser
        self.target = browser.ask("Target.createTarget", url="about:blank")["targetId"]
        self.session = browser.ask("Target.attachToTarget", targetId=self.target,
                                   flatten=True)["sessionId"]
        for domain in ("Runtime", "Page", "Network", "Log"):
            self.ask(f"{domain}.enable")
        self.is_phone = is_phone
        self.resize(*size)
        self.ask("Emulation.setTouchEmulationEnabled", enabled=is_phone, maxTouchPoints=5)
        self.ask("Page.addScriptToEvaluateOnNewDocument", source=prelude)
        self.load("Page.navigate", url=path.as_uri())

    def ask(self, method, **parameters):
        return self.browser.ask(method, self.session, **parameters)

    def close(self):
        self.browser.ask("Target.closeTarget", targetId=self.target)

    def load(self, method, **parameters):
        loads = len(self.events("Page.loadEventFired"))
        self.ask(method, **parameters)
        wait_for(lambda: len(self.events("Page.loadEventFired")) > loads, "the page")

    def resize(self, width, height):
        self.ask("Emulation.setDeviceMetricsOverride", width=width, height=height,
                 deviceScaleFactor=3 if self.is_phone else 1, mobile=self.is_phone)

    def value(self, expression):
        answer = self.ask("Runtime.evaluate", expression=expression, awaitPromise=True,
                          returnByValue=True)
        assert "exceptionDetails" not in answer, answer["exceptionDetails"]
        return answer["result"].get("value")

    def events(self, method):
        self.browser.ask("Browser.getVersion")
        return [event["params"] for event in self.browser.events
                if event.get("method") == method and event.get("sessionId") == self.session]

    def printed(self):
        return [call["args"][0].get("value") for call in self.events("Runtime.consoleAPICalled")]

    def wait_for_line(self, start, count=1):
        wait_for(lambda: sum(str(line).startswith(start) for line in self.printed()) >= count,
                 lambda: f"{start}, after {self.printed()[-10:]}")

    def box(self, selector):
        return self.value(f"document.querySelector({selector!r}).getBoundingClientRect().toJSON()")

    def point(self, selector, across=0.5, down=0.5):
        box = self.box(selector)
        return {"x": box["x"] + across * box["width"], "y": box["y"] + down * box["height"]}

    def touch(self, kind, *points):
        """touchStart and touchMove list every finger that is down, and touchEnd lifts them all."""
        self.ask("Input.dispatchTouchEvent", type=kind,
                 touchPoints=[point | {"id": i} for i, point in enumerate(points)])

    def click(self, selector):
        for kind in ("mousePressed", "mouseReleased"):
            self.ask("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1,
                     **self.point(selector))

    def key(self, key, code=None, kinds=("keyDown", "keyUp")):
        for kind in kinds:
            self.ask("Input.dispatchKeyEvent", type=kind, key=key, code=code or key)

    def screenshot(self, path):
        path.write_bytes(base64.b64decode(self.ask("Page.captureScreenshot")["data"]))
