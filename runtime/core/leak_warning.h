/* Without Java's rules: warns of a midlet that keeps making objects and never releases them. */
#ifndef CB_CORE_LEAK_WARNING_H
#define CB_CORE_LEAK_WARNING_H

/* Counts an object that was made (1) or freed (-1). */
void cb_leak_warning_count(int change);

#endif
