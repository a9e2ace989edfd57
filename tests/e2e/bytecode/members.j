# A patched JAR may name members that are gone, or private. Only running such a use is an Error.
class Cases

method static testAbsentField ()V
    say "before"
  start: getstatic Patched absent I, print I
    say "not reached", return
  failed: say "refused", return
    catch start failed failed java/lang/Error

method static testFieldOfAnotherType ()V
    say "before"
  start: getstatic Patched count J, print J
    say "not reached", return
  failed: say "refused", return
    catch start failed failed java/lang/Error

method static testPrivateField ()V
    say "before"
  start: iconst_1, putstatic Patched hidden I
    say "not reached", return
  failed: say "refused", return
    catch start failed failed java/lang/Error

method static testFieldThatIsNotStatic ()V
    say "before"
  start: getstatic Patched size I, print I
    say "not reached", return
  failed: say "refused", return
    catch start failed failed java/lang/Error

method static testFieldThatIsStatic ()V
    say "before"
  start: invokestatic Patched make ()LPatched;, getfield Patched count I, print I
    say "not reached", return
  failed: say "refused", return
    catch start failed failed java/lang/Error

method static testAbsentMethod ()V
    say "before"
  start: invokestatic Patched absent ()V
    say "not reached", return
  failed: say "refused", return
    catch start failed failed java/lang/Error

method static testPrivateMethod ()V
    say "before"
  start: invokestatic Patched make ()LPatched;, invokevirtual Patched hide ()V
    say "not reached", return
  failed: say "refused", return
    catch start failed failed java/lang/Error

method static testMethodThatIsNotStatic ()V
    say "before"
  start: invokestatic Patched show ()V
    say "not reached", return
  failed: say "refused", return
    catch start failed failed java/lang/Error

method static testAbsentConstructor ()V
    say "before"
  start: new Patched, iconst_1, invokespecial Patched <init> (I)V
    say "not reached", return
  failed: say "refused", return
    catch start failed failed java/lang/Error

method static testPrivateConstructor ()V
    say "before"
  start: new Patched, invokespecial Patched <init> ()V
    say "not reached", return
  failed: say "refused", return
    catch start failed failed java/lang/Error

method static testAbsentConstructorOfABase ()V
    say "before"
  start: new Stale, invokespecial Stale <init> ()V
    say "not reached", return
  failed: say "refused", return
    catch start failed failed java/lang/Error

method static testUsesThatNeverRun ()V
    getstatic Patched count I, ifeq done
    invokestatic Patched absent ()V, getstatic Patched hidden I, print I
  done: say "passed over", return

class Patched
field size I
field static count I
field private static hidden I
method private <init> ()V
    aload_0, invokespecial java/lang/Object <init> ()V, return
method static make ()LPatched;
    new Patched, dup, invokespecial Patched <init> ()V, areturn
method private hide ()V
    return
method show ()V
    return

class Stale extends Patched
method <init> ()V
    aload_0, iconst_1, invokespecial Patched <init> (I)V, return
