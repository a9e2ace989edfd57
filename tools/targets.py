"""Sets up what `candybar export` needs for some targets: targets.py NAME...

For each it fetches the libraries' source packages, and builds them and the runtime with that
target's compiler. The result is the target's kit. All of it stays in the user's cache folder.
"""

import fcntl
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LIBRARIES = ("zlib", "libspng", "giflib", "libjpeg-turbo", "libstb")

# The window draws its own pixels, and finds the desktop's libraries when it starts.
SDL_LEFT_OUT = """SHARED TEST RENDER HIDAPI POWER SENSOR LOCALE MISC FILESYSTEM OPENGL OPENGLES
    VULKAN KMSDRM WAYLAND OFFSCREEN OSS JACK ESD PIPEWIRE ARTS NAS SNDIO LIBSAMPLERATE RPI VIVANTE
    VIRTUAL_JOYSTICK RENDER_D3D 3DNOW MMX"""


@dataclass
class Target:
    has_window: bool = False
    system: str = ""  # with the next two, only where that is not this machine's
    processor: str = ""
    programs: dict[str, str] = field(default_factory=dict)


MINGW = "x86_64-w64-mingw32-"
TARGETS = {
    "linux": Target(has_window=True),
    "web": Target(False, "emscripten", "wasm32"),
    "windows": Target(True, "windows", "x86_64",
                      {"c": MINGW + "gcc-posix", "ar": MINGW + "ar", "windres": MINGW + "windres"}),
    "libretro": Target(),
}


def cache_folder() -> Path:
    """The same as desktop/export/kit.c finds."""
    chosen, base = os.environ.get("CANDYBAR_TARGETS"), os.environ.get("XDG_CACHE_HOME", "")
    if chosen:
        return Path(chosen).resolve()
    return (Path(base) if base.startswith("/") else Path.home() / ".cache") / "candybar/targets"


def say(text: str) -> None:
    sys.stderr.write(f"dev: {text}\n")  # in one piece, since threads share it


def run(*command: object, folder: Path = ROOT) -> str:
    """Quiet unless it fails."""
    words = [str(word) for word in command]
    try:
        done = subprocess.run(words, cwd=folder, check=False, text=True, errors="replace",
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    except OSError as error:
        sys.exit(f"dev: cannot run {words[0]}: {error.strerror}")
    if done.returncode != 0:
        sys.exit(f"{done.stdout}dev: {' '.join(words[:2])} failed")
    return done.stdout


def download(names: list[str], scratch: Path, with_security: bool) -> None:
    """Through lists of our own, since few systems have source packages turned on."""
    rows = run("apt-get", "indextargets", "--format",
               "$(ORIGIN)|deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)", "Created-By: Packages")
    lines = {row.partition("|")[2] for row in rows.splitlines()
             if row.startswith(("Debian|", "Ubuntu|"))
             and (with_security or "-security" not in row)}
    if not lines:
        sys.exit("dev: apt knows no archive of Debian's or Ubuntu's; run 'apt-get update' first")
    (scratch / "sources.list").write_text("".join(f"{line}\n" for line in sorted(lines)))
    (scratch / "lists/partial").mkdir(parents=True, exist_ok=True)
    settings = {"Dir::Etc::SourceList": scratch / "sources.list", "Dir::Etc::SourceParts": "-",
                "Dir::State::Lists": scratch / "lists", "Dir::Cache": scratch}
    options = [f"-o{key}={value}" for key, value in settings.items()]
    run("apt-get", *options, "update")
    run("apt-get", *options, "source", "--download-only", "--only-source", *names, folder=scratch)


def fetch(names: list[str], sources: Path) -> None:
    """Unpacks each source package that is not there yet into a folder of its name."""
    missing = [name for name in names if not (sources / name).is_dir()]
    if not missing:
        return
    if not shutil.which("apt-get"):
        sys.exit(f"dev: there is no apt-get here. Unpack Debian's source packages "
                 f"{', '.join(missing)} into folders of those names in {sources}")
    say(f"fetching the sources of {', '.join(missing)}")
    sources.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=sources) as temporary:
        scratch = Path(temporary)
        try:
            download(missing, scratch, True)
        except SystemExit:
            late = [name for name in missing if not any(scratch.glob(f"{name}_*.dsc"))]
            if not late:
                raise
            say(f"warning: could not fetch {', '.join(late)}; trying without security updates")
            download(late, scratch, False)
        for name in missing:
            run("dpkg-source", "-x", next(scratch.glob(f"{name}_*.dsc")), scratch / name)
            (scratch / name).rename(sources / name)


def build_sdl(target: Target, sources: Path, home: Path) -> None:
    finished, build = home / "sdl/finished", home / "sdl-build"
    if finished.exists() and finished.read_text() == SDL_LEFT_OUT:
        return
    say(f"building SDL for {home.name}")
    shutil.rmtree(build, ignore_errors=True)
    cross = [f"-DCMAKE_SYSTEM_NAME={target.system.title()}",
             f"-DCMAKE_C_COMPILER={target.programs['c']}",
             f"-DCMAKE_RC_COMPILER={target.programs['windres']}"] if target.system else []
    # SDL declares C++ but needs none of it here.
    run("cmake", "-S", sources / "libsdl2", "-B", build, "-G", "Ninja", *cross,
        "-DCMAKE_CXX_COMPILER_WORKS=ON", "-DCMAKE_CXX_COMPILER_FORCED=ON",
        f"-DCMAKE_CXX_COMPILER={target.programs.get('c', 'cc')}", "-DCMAKE_BUILD_TYPE=None",
        "-DCMAKE_C_FLAGS=-O1 -ffunction-sections", f"-DCMAKE_INSTALL_PREFIX={home / 'sdl'}",
        "-DCMAKE_INSTALL_LIBDIR=lib", "-DSDL2_DISABLE_SDL2MAIN=ON", "-DSDL_STATIC_PIC=ON",
        *(f"-DSDL_{part}=OFF" for part in SDL_LEFT_OUT.split()))
    run("ninja", "-C", build, "install")
    shutil.rmtree(build)
    for library in (home / "sdl/lib").glob("*SDL2-static.*"):
        library.rename(home / "sdl/lib/libSDL2.a")
    finished.write_text(SDL_LEFT_OUT)


def emscripten_programs() -> dict[str, list[str]]:
    """The clang behind emcc, which takes longer to start than most files take to compile."""
    llvm, version, cache = (run("em-config", name).strip()
                            for name in ("LLVM_ROOT", "LLVM_ADD_VERSION", "CACHE"))
    suffix = "" if version == "None" else f"-{version}"
    return {"ar": [f"{llvm}/llvm-ar{suffix}"],
            "c": [f"{llvm}/clang{suffix}", "--target=wasm32-unknown-emscripten",
                  f"--sysroot={cache}/sysroot", f"-isystem{cache}/sysroot/include/compat",
                  "-msimd128", "-mbulk-memory", "-msign-ext", "-mnontrapping-fptoint",
                  "-mllvm", "-enable-emscripten-sjlj", "-Qunused-arguments"]}


def describe_machine(target: Target) -> str:
    """A Meson cross file."""
    commands: Mapping[str, object] = target.programs
    if target.system == "emscripten":
        commands = emscripten_programs()
    programs = "".join(f"{role} = {command!r}\n" for role, command in commands.items())
    return (f"[binaries]\n{programs}[host_machine]\nsystem = '{target.system}'\n"
            f"cpu_family = '{target.processor}'\ncpu = '{target.processor}'\nendian = 'little'\n")


def build_kit(target: Target, sources: Path, home: Path) -> None:
    # The targets of this machine share one build, so that the second finds the runtime compiled.
    build = home / "build" if target.system else home.parent / "native-build"
    owner = build / "checkout"
    say(f"building the runtime for {home.name}")
    options = [f"-Dtarget={home.name}", f"-Dlibrary_sources={sources}",
               f"-Dsdl_prefix={home / 'sdl'}", f"--prefix={home / 'draft'}", "--libdir=.",
               "-Ddebug=false", "-Doptimization=2", "-Dauto_features=disabled"]
    machine = describe_machine(target) if target.system else ""
    if owner.exists() and owner.read_text() == f"{ROOT}{machine}":
        run("meson", "configure", build, *options)
    else:
        shutil.rmtree(build, ignore_errors=True)
        if machine:
            (home / "machine.ini").write_text(machine)
            options += ["--cross-file", str(home / "machine.ini")]
        run("meson", "setup", build, *options)
        owner.write_text(f"{ROOT}{machine}")
    run("ninja", "-C", build, "-k0")
    shutil.rmtree(home / "draft", ignore_errors=True)
    run("meson", "install", "-C", build, "--no-rebuild")
    shutil.rmtree(home / "kit", ignore_errors=True)
    (home / "draft").rename(home / "kit")


def set_up(names: list[str], cache: Path) -> None:
    for name in names:
        (cache / name).mkdir(exist_ok=True)
        if TARGETS[name].has_window:
            build_sdl(TARGETS[name], cache / "sources", cache / name)
        build_kit(TARGETS[name], cache / "sources", cache / name)


def main(names: list[str]) -> None:
    cache = cache_folder()
    cache.mkdir(parents=True, exist_ok=True)
    with open(cache / "lock", "w", encoding="utf-8") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        has_window = any(TARGETS[name].has_window for name in names)
        fetch([*LIBRARIES, *["libsdl2"] * has_window], cache / "sources")
        # Configuring uses only one core, so the targets that share no build go side by side.
        by_system: dict[str, list[str]] = {}
        for name in names:
            by_system.setdefault(TARGETS[name].system, []).append(name)
        with ThreadPoolExecutor() as pool:
            list(pool.map(lambda group: set_up(group, cache), by_system.values()))
    say(f"ready to export for {', '.join(names)}")


if __name__ == "__main__":
    main(sys.argv[1:])
