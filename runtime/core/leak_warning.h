/* Under the old rules, tells the user early of a midlet that makes objects and never releases them.
 */
#ifndef CB_CORE_LEAK_WARNING_H
#define CB_CORE_LEAK_WARNING_H

/* Counts an object that was made (1) or freed (-1). */
void cb_leak_warning_count(int change);

#endif
