# Loops that wait for another thread, and never sleep or yield.
class Cases implements java/lang/Runnable
field static flag Z
field static cells [I
field static result Ljava/lang/Object;
field done Z

method <init> ()V
    aload_0, invokespecial java/lang/Object <init> ()V, return

method public run ()V
    ldc2_w 5L, invokestatic java/lang/Thread sleep (J)V
    getstatic Cases cells [I, iconst_0, iconst_1, iastore
    ldc "result", putstatic Cases result Ljava/lang/Object;
    aload_0, iconst_1, putfield Cases done Z, iconst_1, putstatic Cases flag Z, return

method static start ()LCases;
    iconst_0, putstatic Cases flag Z, iconst_1, newarray int, putstatic Cases cells [I
    aconst_null, putstatic Cases result Ljava/lang/Object;
    new Cases, dup, invokespecial Cases <init> ()V, astore_0
    new java/lang/Thread, dup, aload_0
    invokespecial java/lang/Thread <init> (Ljava/lang/Runnable;)V
    invokevirtual java/lang/Thread start ()V, aload_0, areturn

method static finish ()V
  again: getstatic Cases flag Z, ifeq again, say "came", return

method isDone ()Z
    aload_0, getfield Cases done Z, ireturn

method static testStaticField ()V
    invokestatic Cases start ()LCases;, pop, invokestatic Cases finish ()V, return

method static testInstanceField ()V
    invokestatic Cases start ()LCases;, astore_0, iconst_0, istore_1
  again: iinc 1 1, aload_0, getfield Cases done Z, ifeq again
    invokestatic Cases finish ()V, return

method static testGetter ()V
    invokestatic Cases start ()LCases;, astore_0
  again: aload_0, invokevirtual Cases isDone ()Z, ifeq again
    invokestatic Cases finish ()V, return

method static testFieldCopiedToALocal ()V
    invokestatic Cases start ()LCases;, pop
  again: getstatic Cases result Ljava/lang/Object;, astore_0, aload_0, ifnull again
    invokestatic Cases finish ()V, return

method static testElementOfAField ()V
    invokestatic Cases start ()LCases;, pop
  again: getstatic Cases cells [I, iconst_0, iaload, ifeq again
    invokestatic Cases finish ()V, return
