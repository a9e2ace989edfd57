"""Which handset a JAR gets, and JARs that only a forgiving reader opens."""

import re
import struct
from collections.abc import Iterable

from harness import ROOT, Case, needs_library, read_screenshot
from java.assembler import CANVAS, STATIC, ClassFile
from java.games import HEAD, game

Entry = tuple[str, object]
FULL_CANVAS = "com/nokia/mid/ui/FullCanvas"


def push(number: int) -> bytes:
    return struct.pack(">Bh", 0x11, number)


def code(fills: Iterable[tuple[int, int]] = (), keys: Iterable[int] = (),
         names: Iterable[str] = (FULL_CANVAS,), decodes: bool = False, text: str = "",
         touch: bool = False) -> Entry:
    """A class that fills those rectangles, tests for those key codes, and names those classes."""
    view = ClassFile("View")
    fill = view.call("javax/microedition/lcdui/Graphics", "fillRect", "(IIII)V")
    view.method("draw", "(Ljavax/microedition/lcdui/Graphics;)V", STATIC, b"".join(
        b"\x2a\3\3" + push(width) + push(height) + fill for width, height in fills))
    view.method("keyPressed", "(I)V", code=b"".join(
        b"\x1b" + push(key) + b"\xa0\0\3" for key in keys))
    view.method("pointerPressed", "(II)V", code=b"\0" * touch)
    for name in names:
        view.klass(name)
    if decodes:
        view.call("java/lang/String", "<init>", "([B)V")
    view.add(8, view.text(text))
    return "View.class", view


def picture(width: int, height: int) -> Entry:
    return f"{width}x{height}.bin", b"pack\0\0\0\rIHDR" + struct.pack(">II", width, height)


@needs_library("zip")
class JarCase(Case):
    def port(self, content: bytes, name: str = "game.jar", *options: str) -> dict[str, str]:
        """The properties of its port, which is then `self.project`."""
        self.project = self.folder / f"port{len(list(self.folder.glob('port*')))}"
        self.said = self.candybar("port", self.write(name, content), self.project, *options).err
        lines = next(self.project.glob("*.jad")).read_text().splitlines()
        return {key: value.strip() for key, value in (line.split(":", 1) for line in lines)}


class Choice(JarCase):
    def handset(self, *entries: Entry, name: str = "game.jar", more: str = "") -> str:
        found = self.port(game(*entries, manifest=HEAD + more), name)
        self.assertIn(found["Candybar-Chosen"], self.said)
        return f"{found['Candybar-Device']} {found.get('Candybar-Screen', '')}".strip()

    def test_each_clue_to_the_screen_beats_the_next(self) -> None:
        fills, stated = 3 * [(176, 208)], "Nokia-MIDlet-Original-Display-Size: 360,640\n"
        self.assertEqual(
            [self.handset(code(fills), name="a_320x240.jar", more=stated),
             self.handset(code(fills), name="a_320x240.jar"),
             self.handset(code(fills), name="a_N7210.jar"),
             self.handset(code(), picture(208, 208), name="a_N7210.jar"),
             self.handset(code([(128, 160)]), picture(208, 208)),
             self.handset(code([(128, 160)])),
             self.handset(code(), picture(128, 128), picture(200, 200), name="Metro 2033.jar")],
            ["nokia-5800", "nokia-e71", "nokia-6600", "nokia-7210", "nokia-6230i", "nokia-6101",
             "nokia-6233"])

    def test_the_canvas_has_that_size_whether_or_not_it_is_full_screen(self) -> None:
        self.assertEqual(self.handset(code([(176, 208)], names=[CANVAS])), "nokia-6600 176x208")
        self.assertEqual(self.handset(code(), name="a-176x220.jar"), "nokia-6600 176x220")
        self.assertEqual(self.handset(code(names=[CANVAS])), "nokia-6233")

    def test_one_small_picture_in_a_large_game_is_a_logo(self) -> None:
        self.assertEqual(self.handset(code(), picture(176, 208), ("levels", bytes(1 << 20))),
                         "nokia-6233")

    def test_the_keys_are_those_that_it_knows(self) -> None:
        def keys(*codes: int, names: Iterable[str] = (), name: str = "game.jar") -> str:
            return self.handset(code(keys=codes, names=names), name=name).split()[0]

        self.assertEqual(
            [keys(-59, -60, -61, -62), keys(-21, -22), keys(-20, -21), keys(-21, -22, -6, -7),
             keys(names=["com/siemens/mp/game/Light"]), keys(-6, -7, name="a_s65.jar"),
             keys(names=["com/samsung/util/AudioClip"]), keys(-21, -22, name="a_v300.jar")],
            ["siemens-s65", "motorola-e398", "motorola-t720", "nokia-6233", "siemens-s65",
             "nokia-6101", "samsung-d600", "motorola-e398"])
        self.assertEqual(keys(-7, -10, name="a_S55.jar"), "nokia-3510i")
        self.assertEqual(self.handset(code(touch=True)), "nokia-5800")

    def test_the_encoding_is_that_of_the_text_which_it_reads_by_default(self) -> None:
        def encoding(text: bytes, decodes: bool = True, literal: str = "") -> str | None:
            view = code(decodes=decodes, text=literal)
            return self.port(game(view, ("story", text))).get("Candybar-Encoding")

        russian, chinese = "Новая игра".encode("cp1251"), "开始游戏，退出"
        self.assertEqual(
            [encoding(russian), encoding(chinese.encode("gbk")), encoding(chinese.encode()),
             encoding("Opções, été".encode("latin-1")), encoding(russian, decodes=False),
             encoding(russian, literal="ÀÁÂÃÄÅÆ"), encoding(chinese.encode(), literal="UTF-8"),
             encoding(bytes(range(256)))],
            ["windows-1251", "GBK", "UTF-8"] + 5 * [None])

    def test_the_descriptor_and_then_the_options_have_the_last_word(self) -> None:
        own = {"Candybar-Device": "siemens-s55", "Candybar-Pace": "30", "Candybar-Encoding": "GBK"}
        found = self.port(game(code(3 * [(240, 320)]), manifest=HEAD + "".join(
            f"{key}: {value}\n" for key, value in own.items())))
        self.assertEqual({key: found.get(key) for key in [*own, "Candybar-Screen"]},
                         own | {"Candybar-Screen": None})

        self.write("a_200x180.jar", game())
        for options, width in (((), 200), (("--device", "nokia-7210"), 128),
                               (("--screen", "99x99"), 99)):
            said = self.play("a_200x180.jar", "--screenshot", "a.png", "--time", 9, *options).err
            self.assertEqual(read_screenshot(self.folder / "a.png").width, width)
            self.assertEqual("200x180 (its name says so)" in said, not options)

    def test_a_port_keeps_the_handset_that_the_user_names(self) -> None:
        content = game(manifest=HEAD + "Candybar-Screen: 200x180\n")
        for option, value, device, screen in (("--device", "siemens-s55", "siemens-s55", ""),
                                              ("--screen", "130x99", "nokia-7210", "130x99")):
            found = self.port(content, "game.jar", option, value)
            self.assertEqual((found["Candybar-Device"], found["Candybar-Screen"]), (device, screen))
            self.assertIn(f"{value} ({option} says so)", self.said)
        self.assert_refused(["port", "game.jar", "out", "--device", "brick"], "--device brick")

    def test_the_models_agree_with_their_profiles(self) -> None:
        models = re.findall(r'\{"([\w-]+)",\s+CB_\w+,\s+(\d+),\s+(\d+),\s+(\d+),',
                            (ROOT / "desktop/port/models.c").read_text())
        listed = self.candybar("devices").out
        self.assertGreater(len(models), 20)
        for name, width, height, full in models:
            self.assertIn(f"{name}\t{width}x{height}\tfull screen {width}x{full}\t", listed)


class OddArchives(JarCase):
    def resources(self, content: bytes) -> dict[str, bytes]:
        self.port(content)
        res = self.project / "res"
        return {str(path.relative_to(res)): path.read_bytes() for path in res.rglob("*")
                if path.is_file() and "META-INF" not in str(path)}

    def test_a_wrong_count_and_bytes_around_it(self) -> None:
        whole = game(("a", "text"))
        count = struct.unpack("<H", whole[-12:-10])[0]
        for content in (whole[:-14] + struct.pack("<HH", count + 1, count + 1) + whole[-10:],
                        bytes(100) + whole, whole + bytes(100), whole[:-2] + b"\x09\0"):
            self.assertEqual(self.resources(content), {"a": b"text"})

    def test_a_bad_checksum_is_forgiven_and_a_broken_entry_is_left_out(self) -> None:
        content = bytearray(game(("readme", "text"), ("broken", "text")))
        content[content.rindex(b"readme") - 30] ^= 1
        content[content.index(b"broken") + 6] = 0xff
        self.assertEqual(self.resources(bytes(content)), {"readme": b"text"})
        self.assertRegex(self.said, "readme is taken as it is(.|\n)*broken is left out")

    def test_names_come_out_as_the_game_spells_them(self) -> None:
        content = game(("/a.png", "1"), ("/b", "2"), ("b", "3"), ("c", ""), ("c/d", "4"),
                       ("Empty.class", ""), ("e\\f", "5"), ("????.txt", "6"), ("ёж", "7"))
        self.assertEqual(self.resources(content.replace(b"????", "地图".encode("gbk"))),
                         {"a.png": b"1", "b": b"3", "c/d": b"4", "e/f": b"5", "地图.txt": b"6",
                          "ёж": b"7"})
        self.assertRegex(self.said, "Empty.class is left out(.|\n)*entry c is left out")

    def test_only_a_manifests_main_section_counts(self) -> None:
        found = self.port(game(manifest=HEAD + "\r\nMIDlet-Vendor: Us\r\n\r\nName: a.png\r\n"
                                               "MIDlet-Name: Other\r\nExtra: 1\r\n"))
        self.assertEqual([found.get(key) for key in ("MIDlet-Name", "MIDlet-Vendor", "Extra")],
                         ["Game", "Us", None])

    def test_a_manifest_in_a_regional_encoding(self) -> None:
        for name, codec in ("Змейка", "cp1251"), ("贪吃蛇", "gbk"):
            manifest = HEAD.replace("Game", name, 1).encode(codec)
            self.assertEqual(self.port(game(manifest=manifest))["MIDlet-Name"], name)
