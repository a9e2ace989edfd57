# Every way to shuffle the stack, with each mixture of narrow and wide values.
class Cases
field static count I

method static next ()I
    getstatic Cases count I, iconst_1, iadd, dup, putstatic Cases count I, ireturn

method static testPops ()V
    iconst_1, iconst_2, pop, print I
    iconst_1, iconst_2, ldc "gone", pop2, print I
    iconst_3, lconst_1, pop2, print I
    invokestatic Cases next ()I, pop, invokestatic Cases next ()I, print I
    nop, return

method static testDupsOfNarrowValues ()V
    iconst_1, dup, print I, print I
    iconst_1, fconst_2, dup_x1, print F, print I, print F
    iconst_1, ldc "b", iconst_3, dup_x2, print I, print A, print I, print I
    iconst_1, ldc "b", dup2, print A, print I, print A, print I
    iconst_1, fconst_2, iconst_3, dup2_x1, print I, print F, print I, print I, print F
    iconst_1, iconst_2, ldc "c", iconst_4, dup2_x2
    print I, print A, print I, print I, print I, print A
    iconst_1, ldc "b", swap, print I, print A
    return

method static testDupsOfWideValues ()V
    ldc2_w 7L, iconst_2, dup_x2, print I, print J, print I
    ldc2_w 7L, dup2, print J, print J
    iconst_1, ldc2_w 2.5D, dup2_x1, print D, print I, print D
    iconst_1, iconst_2, ldc2_w 7L, dup2_x2, print J, print I, print I, print J
    ldc2_w 7L, iconst_2, iconst_3, dup2_x2, print I, print I, print J, print I, print I
    ldc2_w 7L, ldc2_w 2.5D, dup2_x2, print D, print J, print D
    return

method static testSwappedCallsKeepTheirOrder ()V
    invokestatic Cases next ()I, invokestatic Cases next ()I, swap, isub, print I
    invokestatic Cases next ()I, dup, imul, print I
    return

method static testLoadsOutliveStores ()V
    iconst_1, istore_0, iconst_2, istore_1
    iload_0, iload_1, istore_0, istore_1, iload_0, print I, iload_1, print I
    iload_0, iinc 0 5, iload_0, iinc 0 5, iload_0, print I, print I, print I
    getstatic Cases count I, bipush 40, putstatic Cases count I, print I
    iconst_1, newarray int, astore_2
    aload_2, iconst_0, iaload, aload_2, iconst_0, iconst_5, iastore, print I
    return

method static testDroppedQuotientStillThrows ()V
    iconst_1, iconst_0, idiv, pop, return

method static testDroppedElementStillThrows ()V
    iconst_1, newarray long, iconst_1, laload, pop2, return

method static testDroppedLengthStillThrows ()V
    aconst_null, arraylength, pop, return

method static testDroppedCastStillThrows ()V
    ldc "text", checkcast Cases, pop, return

method static testDroppedArrayStillThrows ()V
    iconst_m1, newarray byte, pop, return

method static testBuriedFaultComesFirst ()V
    iconst_1, iconst_0, irem, say "not reached", print I, return

method static testElementOfConstantNull ()V
    aconst_null, iconst_0, aaload, iconst_0, iaload, print I, return

method static testStoreIntoConstantNull ()V
    aconst_null, iconst_0, invokestatic Cases next ()I, bastore, return

method static testThrowOfNull ()V
    aconst_null, athrow

method static testValuesLeftAtReturn ()V
    iconst_1, invokestatic Cases next ()I, lconst_0, getstatic Cases count I, print I, return

method static testObjectBuiltOnEitherPath ()V
    new java/lang/StringBuffer, dup, getstatic Cases count I, ifeq empty
    ldc "full", invokespecial java/lang/StringBuffer <init> (Ljava/lang/String;)V, goto built
  empty: invokespecial java/lang/StringBuffer <init> ()V
  built: print A, return

method static testUnbuiltObjectInALocal ()V
    new java/lang/String, astore_0, aload_0, aload_0, astore_1
    ldc "kept", invokespecial java/lang/String <init> (Ljava/lang/String;)V
    aload_0, print A, aload_1, print A
    new java/lang/Object, pop
    new java/lang/Object, invokespecial java/lang/Object <init> ()V
    return

method static testUnbuiltObjectUnderItsArgument ()V
    ldc "swapped", new java/lang/StringBuffer, dup_x1, swap
    invokespecial java/lang/StringBuffer <init> (Ljava/lang/String;)V, print A, return
