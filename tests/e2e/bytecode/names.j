# Names and text that would do harm, or collide, if they became C as they are.
class Cases
version 49  # from which a name may be nearly anything
field static a I
field static a J
field static a Ljava/lang/String;
field static A I
field static int I
field static errno I
field static NULL I
field static linux I
field static class I
field static "x = 1, *y" I
field static "\u4e2d" I
field static "\u6587" I
field static final text Ljava/lang/String; "\"); abort(); /* \\"
field static final least J -9223372036854775808L

method static a ()I
    iconst_1, ireturn
method static a ()J
    ldc2_w 2L, lreturn
method static a ()V
    say "void", return
method static A ()I
    iconst_3, ireturn
method static class ()V
    say "class", return
method static methods ()V
    say "methods", return
method static initialize ()V
    say "initialize", return
method static "*\\\n#include \"x\"\n??(" ()V
    say "hostile", return

method static testFieldsDifferByTypeOrCase ()V
    iconst_1, putstatic Cases a I, ldc2_w 2L, putstatic Cases a J, iconst_3, putstatic Cases A I
    ldc "four", putstatic Cases a Ljava/lang/String;
    getstatic Cases a I, print I, getstatic Cases a J, print J, getstatic Cases A I, print I
    getstatic Cases a Ljava/lang/String;, print A, return

method static testMethodsDifferByResultOrCase ()V
    invokestatic Cases a ()I, print I, invokestatic Cases a ()J, print J
    invokestatic Cases a ()V, invokestatic Cases A ()I, print I, return

method static testReservedMembers ()V
    iconst_1, putstatic Cases int I, iconst_2, putstatic Cases errno I
    iconst_3, putstatic Cases NULL I, iconst_4, putstatic Cases linux I
    iconst_5, putstatic Cases class I
    getstatic Cases int I, print I, getstatic Cases errno I, print I
    getstatic Cases NULL I, print I, getstatic Cases linux I, print I
    getstatic Cases class I, print I
    invokestatic Cases class ()V, invokestatic Cases methods ()V, invokestatic Cases initialize ()V
    return

method static testHostileMembers ()V
    iconst_1, putstatic Cases "x = 1, *y" I
    iconst_2, putstatic Cases "\u4e2d" I, iconst_3, putstatic Cases "\u6587" I
    getstatic Cases "x = 1, *y" I, print I
    getstatic Cases "\u4e2d" I, print I, getstatic Cases "\u6587" I, print I
    invokestatic Cases "*\\\n#include \"x\"\n??(" ()V, return

method static digest (Ljava/lang/String;)V
    aload_0, invokevirtual java/lang/String length ()I, print I
    aload_0, invokevirtual java/lang/String hashCode ()I, print I, return

method static testHostileText ()V
    getstatic Cases text Ljava/lang/String;, print A, getstatic Cases least J, print J
    say "%s%n%d", say "??/", say "*/ //", say "\\"
    ldc "\u00001\u0001f\r\n\u007f\u00807", invokestatic Cases digest (Ljava/lang/String;)V
    ldc "\ud800 \udc00\ud800 \ud83d\ude00\uffff", invokestatic Cases digest (Ljava/lang/String;)V
    return

method static testReservedClasses ()V
    invokestatic int free ()V, invokestatic FILE exit ()V, invokestatic midp string_length ()V
    invokestatic midlet main ()V, invokestatic classes main ()V, invokestatic stdint main ()V
    invokestatic TRY CATCH ()V, invokestatic "-o x `y` $(z)\"" main ()V, return

method static testClassesThatCollide ()V
    invokestatic cases a ()V, invokestatic p/q_r s ()V, invokestatic p_q/r s ()V
    invokestatic p/q r_s ()V, invokestatic p$q r_s ()V, invokestatic Cases_a main ()V, return

method static testReservedInstanceMembers ()V
    new struct, dup, invokespecial struct <init> ()V, astore_0
    aload_0, iconst_1, putfield struct super I, aload_0, iconst_2, putfield struct self I
    aload_0, iconst_3, putfield struct unix I, aload_0, iconst_4, putfield union unix I
    aload_0, getfield struct super I, print I, aload_0, getfield struct self I, print I
    aload_0, getfield struct unix I, print I, aload_0, getfield union unix I, print I
    aload_0, invokevirtual union goto ()I, print I, aload_0, invokevirtual union goto ()J, print J
    aload_0, invokevirtual struct toString ()I, print I
    aload_0, invokevirtual java/lang/Object getClass ()Ljava/lang/Class;, print A, return

class union
field unix I
method <init> ()V
    aload_0, invokespecial java/lang/Object <init> ()V, return
method goto ()I
    iconst_1, ireturn
method goto ()J
    lconst_1, lreturn

class struct extends union
field super I
field self I
field unix I
method <init> ()V
    aload_0, invokespecial union <init> ()V, return
method goto ()I
    iconst_2, ireturn
method toString ()I
    iconst_3, ireturn

class int
method static free ()V
    say "int", return
class FILE
method static exit ()V
    say "FILE", return
class midp
method static string_length ()V
    say "midp", return
class midlet
method static main ()V
    say "midlet", return
class classes
method static main ()V
    say "classes", return
class stdint
method static main ()V
    say "stdint", return
class TRY
method static CATCH ()V
    say "TRY", return
class "-o x `y` $(z)\""
version 49
method static main ()V
    say "flag", return
class cases
method static a ()V
    say "cases", return
class Cases_a
method static main ()V
    say "Cases_a", return
class p/q_r
method public static s ()V
    say "p.q_r", return
class p_q/r
method public static s ()V
    say "p_q.r", return
class p/q
method public static r_s ()V
    say "p.q", return
class p$q
method static r_s ()V
    say "p$q", return
