"""The bundled games, played from the launcher in a real window with real keys."""

from xvfb import WindowCase, wait_for


class Playing(WindowCase):
    def test_both_samples_play_from_the_menu(self):
        ids = self.bundled()
        window = self.open("--property", "Trace=true")
        window.keys(*["Down"] * ids.index("collisiontest"), "Return")
        window.wait_for_event("step 3")
        window.keys("Escape")
        window.wait_for_event("pauseApp")

        window.keys(*["Down"] * (ids.index("roadrun") - ids.index("collisiontest")), "Return")
        window.wait_for_event("open roadrun")
        window.keys("F1", "Up")
        wait_for(lambda: "splat" in window.result().out, "the wombat to be run over")
        window.keys("F2")
        window.wait_for_event("ended roadrun")
        window.keys("F2")

        result = window.finish(None)
        self.assertEqual((result.code, result.err), (0, ""))
        self.assertEqual(window.events("open", "home", "ended"),
                         ["open collisiontest", "home", "open roadrun", "ended roadrun",
                          "ended collisiontest"])
