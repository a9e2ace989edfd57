/* Arrays, text and boxes reach the midlet as bare pointers, with no object's header before them. */
#ifndef CB_CLDC_FINDER_H
#define CB_CLDC_FINDER_H

/* Has midp_release recognise them. To be called before the first of any of them is handed out. */
void cb_recognise_bare_pointers(void);

#endif
