# Locals: every instruction that names one, and slots that change their type.
class Cases
field size I
field static small B
field static letter C
field static truth Z

method <init> ()V
    aload_0, invokespecial java/lang/Object <init> ()V, return

method static testNumberedSlots ()V
    iconst_m1, istore_0, iconst_0, istore_1, iconst_4, istore_2, iconst_5, istore_3
    iload_0, print I, iload_1, print I, iload_2, print I, iload_3, print I
    fconst_0, fstore_0, fconst_1, fstore_1, fconst_2, fstore_2, ldc 0.5F, fstore_3
    fload_0, print F, fload_1, print F, fload_2, print F, fload_3, print F
    lconst_0, lstore_0, lconst_1, lstore_2, lload_0, print J, lload_2, print J
    lconst_1, lstore_1, lconst_0, lstore_3, lload_1, print J, lload_3, print J
    dconst_0, dstore_0, dconst_1, dstore_2, dload_0, print D, dload_2, print D
    dconst_1, dstore_1, dconst_0, dstore_3, dload_1, print D, dload_3, print D
    ldc "a", astore_0, ldc "b", astore_1, aconst_null, astore_2, ldc "d", astore_3
    aload_0, print A, aload_1, print A, aload_2, print A, aload_3, print A
    return

method static testHighSlots ()V
    limit locals 256
    bipush -128, istore 255, iinc 255 -128, iload 255, print I
    fconst_2, fstore 200, fload 200, print F
    lconst_1, lstore 128, lload 128, print J
    dconst_1, dstore 127, dload 127, print D
    ldc "a", astore 9, aload 9, print A
    return

method static testWideSlots ()V
    limit locals 1000
    sipush -32768, wide istore 999, wide iinc 999 -32768, wide iload 999, print I
    iconst_0, istore_1, wide iinc 1 32767, wide iload 1, print I
    fconst_2, wide fstore 256, wide fload 256, print F
    lconst_1, wide lstore 300, wide lload 300, print J
    dconst_1, wide dstore 301, wide dload 301, print D
    ldc "a", wide astore 512, wide aload 512, print A
    return

method overwrite (LCases;)I
    aload_0, getfield Cases size I, aload_1, astore_0, aload_0, getfield Cases size I, iadd
    istore_0, iload_0, ireturn

method synchronized unlock ()V
    ldc "another", astore_0, aload_0, print A, return

method static testThisOverwritten ()V
    new Cases, dup, invokespecial Cases <init> ()V, astore_0
    aload_0, iconst_3, putfield Cases size I
    aload_0, new Cases, dup, invokespecial Cases <init> ()V
    invokevirtual Cases overwrite (LCases;)I, print I
    aload_0, invokevirtual Cases unlock ()V
    aload_0, invokevirtual java/lang/Object notify ()V, return

method static testThisOverwrittenByNull ()V
    new Cases, dup, invokespecial Cases <init> ()V, aconst_null
    invokevirtual Cases overwrite (LCases;)I, print I, return

method static retype (JI)V
    lload_0, l2i, istore_1, iload_2, i2f, fstore_0, ldc "c", astore_2
    fload_0, print F, iload_1, print I, aload_2, print A, return

method static testParametersChangeType ()V
    ldc2_w 4294967303L, iconst_2, invokestatic Cases retype (JI)V, return

method static testSlotDiffersByPath ()V
    iconst_0, istore_0
  again: iload_0, ifeq text
    lconst_1, lstore_1, lload_1, print J, goto next
  text: ldc "text", astore_1, aload_1, print A
  next: iinc 0 1, iload_0, iconst_2, if_icmplt again
    return

method static testReferencesMerge ()V
    iconst_0, istore_0
  again: iload_0, ifeq strings
    iconst_2, anewarray Cases, goto either
  strings: iconst_3, iconst_1, multianewarray [[Ljava/lang/String; 2
  either: dup, arraylength, print I, iconst_0, aaload, instanceof [Ljava/lang/Object;, print I
    iinc 0 1, iload_0, iconst_2, if_icmplt again
    return

method static asByte (I)B
    iload_0, i2b, ireturn

method static testSmallResults ()V
    sipush 300, invokestatic Cases asByte (I)B, print I, return

method static testSmallFieldsAreCut ()V
    sipush 384, putstatic Cases small B, getstatic Cases small B, print I
    iconst_m1, putstatic Cases letter C, getstatic Cases letter C, print I
    iconst_1, putstatic Cases truth Z, getstatic Cases truth Z, dup, iadd, print I
    return

method static testSmallElementsAreCut ()V
    iconst_1, newarray byte, dup, iconst_0, sipush 384, bastore, iconst_0, baload, print I
    iconst_1, newarray char, dup, iconst_0, iconst_m1, castore, iconst_0, caload, print I
    iconst_1, newarray short, dup, iconst_0, ldc 98304, sastore, iconst_0, saload, print I
    iconst_1, newarray boolean, dup, iconst_0, iconst_1, bastore, iconst_0, baload, print I
    return

method static testWideElements ()V
    iconst_1, newarray long, dup, iconst_0, lconst_1, lastore, iconst_0, laload, print J
    iconst_1, newarray float, dup, iconst_0, fconst_2, fastore, iconst_0, faload, print F
    iconst_1, newarray double, dup, iconst_0, dconst_1, dastore, iconst_0, daload, print D
    iconst_1, anewarray java/lang/String, dup, iconst_0, ldc "a", aastore, iconst_0, aaload, print A
    return

method static testNegativeSizeAfterZero ()V
    iconst_0, iconst_m1, multianewarray [[[I 2, pop, return
