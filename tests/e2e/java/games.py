"""The smallest games there are, which need no Java compiler."""

from java.assembler import MIDLET, ClassFile, jar

MANIFEST = "META-INF/MANIFEST.MF"
HEAD = "MIDlet-Name: Game\r\nMIDlet-1: Game, , Game\r\n"  # all that a manifest needs


def midlet(name="Game", start=b""):
    return (ClassFile(name, MIDLET).constructor(MIDLET).method("startApp", code=start)
            .method("pauseApp").method("destroyApp", "(Z)V"))


def game(*entries, manifest=HEAD):
    return jar([("Game.class", midlet()), *entries, (MANIFEST, manifest)])
