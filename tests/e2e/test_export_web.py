"""The exported page, in headless Chromium, from a file."""

import gzip
import json

from export_cases import OnEveryTarget
from exports import NAME, browser, export, play_page, traveller
from chromium import Tab
from harness import HERE, Case
from xvfb import wait_for

# Notes what the page asks of the hardware, and gives it a gamepad.
SPY = """
window.buzzes = []; window.peak = 0;
navigator.vibrate = (length) => buzzes.push(length);
window.pad = {buttons: Array.from({length: 16}, () => ({pressed: false})), axes: [0, 0]};
navigator.getGamepads = () => [null, pad];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when) {
  peak = Math.max(peak, ...this.buffer.getChannelData(0));
  start.call(this, when);
};
"""
NO_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('no'); }})"
UNFINISHED_LINES = r"""
#include <midp/midp.h>
#include <stdio.h>
#include <stdlib.h>

static midp_status start(void *self)
{
    midp_system_out_print("whole\nhalf");
    midp_system_err_print("warned");
    ENDING;
    return MIDP_OK;
}

MIDP_MIDLET(int, .start_app = start);
"""


class Web(OnEveryTarget, Case):
    target = "web"

    def open(self, path=None, prelude=SPY, **keywords):
        """The traveller with no saves, once it has started; or another page."""
        forget = "try { if (!name) localStorage.clear(); } catch {} name = 'used';"
        page = path or export(traveller(), "web")
        tab = Tab(browser(), page, prelude=forget + prelude, **keywords)
        self.addCleanup(tab.close)
        self.addCleanup(lambda: self.assertEqual(tab.events("Runtime.exceptionThrown"), []))
        if not path:
            tab.wait_for_line("depth", 2)
        return tab

    def test_the_name_is_text_and_nothing_is_fetched(self):
        tab = self.open()
        self.assertEqual(tab.value("[document.title, document.querySelector('h1').textContent]"),
                         [NAME, NAME])
        self.assertIsNone(tab.value("document.getElementById('x')"))
        asked = [event["request"]["url"] for event in tab.events("Network.requestWillBeSent")]
        self.assertEqual([url for url in asked if not url.startswith("data:")],
                         [export(traveller(), "web").as_uri()])
        self.assertEqual(tab.events("Log.entryAdded"), [])

    def test_a_desktop_has_keys_a_legend_and_a_gamepad(self):
        tab = self.open()
        self.assertGreater(tab.box("#legend")["width"], 0)
        self.assertEqual(tab.box("#pad")["width"], 0)
        tab.key("ArrowUp")
        tab.key("è", "Digit7")
        tab.wait_for_line("released 55")
        tab.value("pad.axes = [1, 0]")
        tab.wait_for_line("pressed -4")
        tab.click("#screen")
        tab.wait_for_line("touched 64 86")
        self.assertEqual([line for line in tab.printed() if "pressed" in line],
                         ["pressed -1", "pressed 55", "pressed -4"])

    def test_the_picture_fills_the_room_and_stays_sharp(self):
        tab = self.open()
        for height, scale, rendering in (600, 3, "pixelated"), (380, 326 / 173, "auto"):
            tab.resize(1280, height)
            tab.value("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
            screen = tab.box("#screen")
            self.assertAlmostEqual(screen["height"], 173 * scale, delta=0.1)
            self.assertAlmostEqual(screen["left"], 1280 - screen["right"], delta=1)
            self.assertEqual(tab.value("$('screen').style.imageRendering"), rendering)
        self.assertEqual(tab.value("[$('screen').width, ...$('screen').getContext('2d')"
                                   ".getImageData(255, 0, 1, 1).data]"), [256, 192, 96, 32, 255])
        tab.click("#screen")
        tab.wait_for_line("touched 64 86")

    def test_a_phone_takes_two_fingers_and_sounds_from_the_first_touch(self):
        tab = self.open(size=(390, 720), is_phone=True)
        self.assertEqual(tab.box("#legend")["width"], 0)
        tab.touch("touchStart", tab.point("[data-key=FIRE]"))
        tab.touch("touchEnd")
        wait_for(lambda: tab.value("peak") > 0.01, "sound")
        for size in (390, 720), (720, 340):
            tab.resize(*size)
            tab.value("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
            screen, pad, keys = (tab.box(part) for part in ("#screen", "#pad", "#right-keys"))
            self.assertTrue(screen["bottom"] <= pad["top"] if size[0] < size[1]
                            else pad["right"] <= screen["left"] < screen["right"] <= keys["left"])
            self.assertLessEqual(max(pad["bottom"], keys["bottom"]), size[1])
            start, thumb = len(tab.printed()), tab.point("#pad", 0.1, 0.5)
            tab.touch("touchStart", thumb)
            tab.touch("touchStart", thumb, tab.point("[data-key='2']"))
            tab.touch("touchEnd")
            wait_for(lambda: len(tab.printed()) == start + 4, tab.printed)
            self.assertEqual(tab.printed()[start:start + 2], ["pressed -3", "pressed 50"])
        wait_for(lambda: tab.value("buzzes.at(-1) === 0 && buzzes[0] > 0"), "vibration")

    def test_another_tab_is_a_phone_call(self):
        tab = self.open()
        tab.key("ArrowUp", kinds=["keyDown"])
        self.open(self.write("other.html", ""), "name = 'used'").ask("Page.bringToFront")
        tab.wait_for_line("call 1")
        self.assertIn("released -1", tab.printed())
        tab.ask("Page.bringToFront")
        tab.wait_for_line("active", 2)

    def test_saves_survive_a_reload_and_can_be_downloaded_and_put_back(self):
        tab = self.open()
        tab.load("Page.reload")
        tab.wait_for_line("start 2, after 1 ends")
        browser().ask("Browser.setDownloadBehavior", behavior="allow",
                      downloadPath=str(self.folder))
        tab.click("#open-menu")
        tab.click("#download")
        [file] = wait_for(lambda: list(self.folder.glob("*.saves")), "the download")

        def put_back(path):
            chooser = tab.ask("Runtime.evaluate", expression="document.querySelector('#save-file')")
            tab.ask("DOM.setFileInputFiles", objectId=chooser["result"]["objectId"],
                    files=[str(path)])
        put_back(self.write("cut", file.read_bytes()[:-1]))
        wait_for(lambda: "damaged" in tab.value("$('save-state').textContent"), "the refusal")
        put_back(HERE / "data/export-version-1.saves")
        tab.wait_for_line("start 3, after 2 ends")
        put_back(file)
        tab.wait_for_line("start 3, after 1 ends")

    def test_a_browser_that_refuses_storage_is_told_about(self):
        tab = self.open(prelude=NO_STORAGE)
        self.assertIn("not keeping your saves", tab.value("$('notice').innerText"))
        self.assertGreater(tab.box("#notice")["width"], 0)

    def test_in_a_lesson_it_waits_to_be_asked(self):
        source = json.dumps(export(traveller(), "web").as_uri())
        tab = self.open(self.write("lesson.html", f"<p>A lesson<p><iframe src={source} "
                                   "width=400 height=500></iframe>"))
        self.assertEqual(tab.printed(), [])
        tab.click("iframe")
        tab.wait_for_line("depth", 2)
        tab.key("7", "Digit7")
        tab.wait_for_line("released 55")
        tab.click("p")
        tab.wait_for_line("call 1")

    def test_a_last_line_with_no_newline_is_printed_however_the_run_ends(self):
        endings = {"end": ('printf(" more"); midp_notify_destroyed()', "half more"),
                   "exit": ('printf(" more"); exit(3)', "half more"),
                   "crash": ("__builtin_trap()", "half")}
        for name, (ending, last_line) in endings.items():
            with self.subTest(name):
                source = self.write(f"{name}.c", UNFINISHED_LINES.replace("ENDING", ending))
                tab = self.open(export(source, "web"))
                tab.wait_for_line("warned")
                self.assertEqual(tab.printed(), ["whole", last_line, "warned"])
        headless = play_page(export(self.folder / "end.c", "web"), "", 100)
        self.assertEqual(headless["out"], "whole\nhalf more")

    def test_roadrun_is_small(self):
        self.assertLess(len(gzip.compress(export("roadrun", "web").read_bytes())), 400000)
