package old.game;
import Helper;
// Игра про змейку
abstract class Base extends MIDlet { Enumeration enum; void assert(boolean b) { enum = null; } }
