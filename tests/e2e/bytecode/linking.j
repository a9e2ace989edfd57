# Classes that are missing, found by name, or used as what they are not.
class Cases
field static absent Lcom/vendor/Light;

method static testNewOfAMissingClass ()V
    say "before", new com/vendor/Light, dup, invokespecial com/vendor/Light <init> ()V, pop, return

method static testCallOfAMissingClass ()V
    iconst_1, invokestatic com/vendor/Light level (I)I, print I, return

method static testFieldOfAMissingClass ()V
    getstatic com/vendor/Light ON I, print I, return

method static testArrayOfAMissingClass ()V
    iconst_1, anewarray com/vendor/Light, pop, return

method static testMissingClassThatIsNeverReached ()V
    getstatic Cases absent Lcom/vendor/Light;, dup, ifnull none
    invokevirtual com/vendor/Light on ()V, return
  none: instanceof com/vendor/Light, print I, return

method static testMissingSuperclass ()V
    invokestatic Orphan greet ()V, return

method static load (Ljava/lang/String;)V
  start: aload_0, invokestatic java/lang/Class forName (Ljava/lang/String;)Ljava/lang/Class;
    dup, print A, invokevirtual java/lang/Class newInstance ()Ljava/lang/Object;
    instanceof Shape, print I, return
  failed: invokevirtual java/lang/Object getClass ()Ljava/lang/Class;, print A, return
    catch start failed failed java/lang/Exception

method static testForName ()V
    ldc "kit.Plug", invokestatic Cases load (Ljava/lang/String;)V
    ldc "kit.Plug", invokestatic Cases load (Ljava/lang/String;)V
    ldc "kit/Plug", invokestatic Cases load (Ljava/lang/String;)V
    ldc "Shape", invokestatic Cases load (Ljava/lang/String;)V
    ldc "java.util.Vector", invokestatic Cases load (Ljava/lang/String;)V
    ldc "com.vendor.Light", invokestatic Cases load (Ljava/lang/String;)V
    return

# A verifier lets any object pass for an interface, so the call must check.
method static testObjectThatLacksTheInterface ()V
  start: ldc "text", invokeinterface Shape sides ()I 1, print I, return
  failed: say "refused", return
    catch start failed failed java/lang/Error

method static testObjectThatLacksTheLibrarysInterface ()V
  start: iconst_1, newarray long, invokeinterface java/util/Enumeration hasMoreElements ()Z 1, return
  failed: say "refused", return
    catch start failed failed any

method static testThreadOfWhatIsNotRunnable ()V
  start: new java/lang/Thread, dup, ldc "text"
    invokespecial java/lang/Thread <init> (Ljava/lang/Runnable;)V
    invokevirtual java/lang/Thread run ()V, return
  failed: say "refused", return
    catch start failed failed any

method static testMethodThatNobodyWrote ()V
    new Blank, dup, invokespecial Blank <init> ()V
  start: invokeinterface Shape sides ()I 1, print I, return
  failed: say "refused", return
    catch start failed failed java/lang/Error

method static testInheritedMembers ()V
    new Child, dup, invokespecial Child <init> ()V, astore_0
    aload_0, invokeinterface Shape sides ()I 1, print I
    aload_0, invokevirtual Parent callSecret ()V
    aload_0, invokevirtual Child callGrandparent ()V
    aload_0, dup, invokeinterface Shape equals (Ljava/lang/Object;)Z 2, print I
    getstatic Child CORNERS I, print I, return

method static testInitialiserThatThrows ()V
  first: invokestatic Broken greet ()V, return
  second: pop, say "failed once", invokestatic Broken greet ()V, return
  third: pop, say "failed again", return
    catch first second second java/lang/Error
    catch second third third java/lang/Error

method static testDefaultMethodThatReadsItsInterfacesField ()V
    new Crate, dup, invokespecial Crate <init> ()V, invokeinterface Sized size ()I 1, print I, return

interface Sized
version 52
field public static final SIZE I
method static <clinit> ()V
    ldc "42", invokestatic java/lang/Integer parseInt (Ljava/lang/String;)I
    putstatic Sized SIZE I, return
method public size ()I
    getstatic Sized SIZE I, ireturn

class Crate implements Sized
method <init> ()V
    aload_0, invokespecial java/lang/Object <init> ()V, return

class Orphan extends com/vendor/Canvas
method static greet ()V
    say "not reached", return

interface Shape
field public static final CORNERS I 4
method public abstract sides ()I

class kit/Plug implements Shape
method static <clinit> ()V
    say "plugged in", return
method public <init> ()V
    aload_0, invokespecial java/lang/Object <init> ()V, return
method public sides ()I
    iconst_2, ireturn

class Blank implements Shape
method <init> ()V
    aload_0, invokespecial java/lang/Object <init> ()V, return

class Grandparent
method <init> ()V
    aload_0, invokespecial java/lang/Object <init> ()V, return
method greet ()V
    say "grandparent", return

class Parent extends Grandparent
method <init> ()V
    aload_0, invokespecial Grandparent <init> ()V, return
method greet ()V
    say "parent", return
method public sides ()I
    iconst_3, ireturn
method private secret ()V
    say "parent's secret", return
method callSecret ()V
    aload_0, invokespecial Parent secret ()V, return

class Child extends Parent implements Shape
field early I
method <init> ()V
    aload_0, iconst_1, putfield Child early I, aload_0, invokespecial Parent <init> ()V, return
method secret ()V
    say "child's secret", return
# A super call starts its search at the parent, whichever ancestor it names.
method callGrandparent ()V
    aload_0, invokespecial Grandparent greet ()V, return

class Broken
method static <clinit> ()V
    aconst_null, athrow
method static greet ()V
    say "not reached", return
