# Jumps, handlers and subroutines in shapes that Java's statements cannot make.
class Cases

method static tangle (I)V
    iload_0, iconst_1, iand, ifeq second
  first: say "first", iinc 0 -1, iload_0, ifle done
  second: say "second", iinc 0 -1, iload_0, ifgt first
  done: return

method static testLoopWithTwoEntries ()V
    iconst_3, invokestatic Cases tangle (I)V, iconst_4, invokestatic Cases tangle (I)V, return

method static testSwitchIntoALoop ()V
    bipush 7, istore_0, iload_0, iconst_3, irem, tableswitch zero 1 one two
  zero: say "zero", iinc 0 -1
  two: say "two", iinc 0 -1
  one: say "one", iinc 0 -1, iload_0, ifgt zero
    return

method static testStackAtALoopHead ()V
    iconst_0, lconst_1, ldc "a", ldc "b", iconst_5
  again: istore_0, swap, dup, print A
    astore_1, astore_2, iload_0, i2l, lmul, aload_2, aload_1
    iload_0, iconst_1, isub, dup, ifgt again
    pop, print A, print A, print J, print I, return

method static testStackRotatesInALoop ()V
    iconst_4, istore_0, iconst_1, iconst_2, iconst_3
  again: dup_x2, pop, iinc 0 -1, iload_0, ifgt again
    print I, print I, print I, return

method static testStatementsInTheArmsOfAValue ()V
    iconst_1, istore_0, iload_0, iload_0, ifeq other
    say "arm", iinc 0 9, iload_0, goto join
  other: iconst_0
  join: iadd, print I, return

method static countDown (I)V
  start: iload_0, print I, iinc 0 -1, iload_0, ifgt start, return

method static testLoopAtTheFirstInstruction ()V
    iconst_2, invokestatic Cases countDown (I)V, return

method static testWideJumps ()V
    goto_w forward
  back: say "back", return
  forward: say "forward", goto_w back

method static testJumpsThatGoNowhere ()V
    iconst_0, ifeq a
  a: aconst_null, ifnull b
  b: ldc "x", ifnonnull c
  c: ldc "x", dup, if_acmpne d
  d: ldc "x", aconst_null, if_acmpeq e
  e: iconst_1, lookupswitch f
  f: iconst_1, tableswitch g 1 g g
  g: goto h
  h: return

method static choose (I)V
    iload_0, lookupswitch other -2147483648 least 0 other 2147483647 most
  least: say "least"
  other: iload_0, tableswitch none 2147483646 most most
  most: say "most"
  none: iload_0, nop, tableswitch done -2147483648 low done
  low: say "low"
  done: return

method static testSwitchesAtTheEdges ()V
    ldc -2147483648, invokestatic Cases choose (I)V, iconst_0, invokestatic Cases choose (I)V
    ldc 2147483647, invokestatic Cases choose (I)V, ldc 2147483646, invokestatic Cases choose (I)V
    return

method static testDeadCodeIsIgnored ()V
    goto done, pop, iadd, athrow
  done: return
    aload 7, areturn

method static overlap (I)V
  a: iconst_1, iload_0, idiv, pop
  b: iconst_1, iload_0, iconst_1, isub, idiv, pop
  c: iconst_1, iload_0, iconst_2, isub, idiv, pop
  d: say "none", return
  early: pop, say "early", return
  late: pop, say "late", return
    catch b d late java/lang/ArithmeticException
    catch a c early java/lang/RuntimeException

method static testOverlappingRanges ()V
    iconst_0, invokestatic Cases overlap (I)V, iconst_1, invokestatic Cases overlap (I)V
    iconst_2, invokestatic Cases overlap (I)V, iconst_3, invokestatic Cases overlap (I)V, return

method static testOuterRangeListedFirst ()V
  a: nop
  b: aconst_null, athrow
  c: return
  inner: say "inner", return
  outer: say "outer", return
    catch a inner outer java/lang/Exception
    catch b c inner java/lang/NullPointerException

method static testHandlerInsideItsOwnRange ()V
    iconst_3, istore_0, aconst_null
  handler: pop, iload_0, print I, iinc 0 -1, iload_0, ifeq done, aconst_null, athrow
  done: return
    catch handler done handler any

method static testHandlerBeforeItsRange ()V
    lconst_0, lstore_0, goto start
  handler: pop, lload_0, print J, return
  start: lconst_1, lstore_0, iconst_1, iconst_0, idiv, i2l, lstore_0
  end: return
    catch start end handler any

method static testRangeEnteredInTheMiddle ()V
    iconst_2, istore_0, goto middle
  start: say "start"
  middle: iinc 0 -1, iconst_5, iload_0, idiv, print I
  end: goto start
  handler: pop, iload_0, print I, return
    catch start end handler java/lang/ArithmeticException

method static testRangeWithAHole ()V
  a: say "a"
  b: iconst_1, iconst_0, idiv
  c: print I
  d: return
  handler: say "wrongly caught", return
    catch a b handler any
    catch c d handler any

method static testStackCrossesARange ()V
    ldc "under", iconst_4
  start: iconst_2, idiv
  end: print I, print A, return
  handler: say "wrongly caught", return
    catch start end handler any

method static testOneHandlerForTwoClasses ()V
    iconst_0, istore_0
  start: iconst_1, iload_0, idiv, newarray int, iconst_2, iaload, pop
  handler_done: return
  handler: invokevirtual java/lang/Object getClass ()Ljava/lang/Class;, print A
    iinc 0 1, iload_0, iconst_2, if_icmplt start, return
    catch start handler_done handler java/lang/ArithmeticException
    catch start handler_done handler java/lang/IndexOutOfBoundsException

method static testRangeEndsWithTheCode ()V
    goto start
  handler: say "caught", return
  start: aconst_null, athrow
  end:
    catch start end handler any

method static testSubroutines ()V
    limit locals 300
    iconst_1, istore_1, jsr outer, iload_1, print I
    ldc "now text", astore_1, jsr_w outer, aload_1, print A
    iconst_5, jsr doubling, print I, return
  outer: astore_0, say "outer", jsr inner, jsr inner, ret 0
  inner: wide astore 299, say "inner", wide ret 299
  doubling: swap, iconst_2, imul, swap, astore_2, ret 2

method static testSubroutineThatNeverReturns ()V
    iconst_2, istore_0
  again: jsr leave, say "not reached"
  leave: pop, say "left", return

method static testSubroutineReturnsPastItsCaller ()V
    jsr outer, say "back", return
  outer: astore_0, jsr inner, say "not reached", ret 0
  inner: astore_1, ret 0

method static testHandlerInsideASubroutine ()V
    jsr sub, jsr sub, return
  sub: astore_0
  start: aconst_null, athrow
  handler: pop, say "caught", ret 0
    catch start handler handler any

method static testMonitorsLeftOutOfOrder ()V
    ldc "a", monitorenter, ldc "b", monitorenter, ldc "a", monitorexit
    ldc "b", invokevirtual java/lang/Object notify ()V, say "b is held", ldc "b", monitorexit
    ldc "a", invokevirtual java/lang/Object notify ()V, return

method static testMonitorThatIsNotHeld ()V
    ldc "a", monitorexit, return

method static testMonitorOfNull ()V
    aconst_null, monitorenter, return

method static bottomless (I)I
    iload_0, iconst_1, iadd, invokestatic Cases bottomless (I)I, iconst_1, iadd, ireturn

method static testRecursionWithoutEnd ()V
    iconst_0, invokestatic Cases bottomless (I)I, print I, return
