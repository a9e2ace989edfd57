/* The sign that an Alert shows for its type. */
#ifndef CB_SCREENS_ALERT_TYPE_H
#define CB_SCREENS_ALERT_TYPE_H

#include "api/lcdui/screens/item.h"

/* Accepts NONE too. False after refusing `function`. */
bool cb_check_alert_type(const char *function, int type);

/* An item of the midlet's that shows nothing yet, or NULL. */
midp_item *cb_alert_sign_new(void);

/* NONE makes the sign take no room. */
void cb_alert_sign_show(midp_item *sign, int type);

/* The height of a sign that shows a type. */
int cb_alert_sign_side(void);

#endif
