package a;
import b.*;
class Main extends Near { b.Far far; String s = "/level" + 1 + ".dat", t = "/icon.png"; }
